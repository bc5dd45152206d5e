package org.warcline.events;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Makes Warcline's topics, and checks those that are there. */
record Topics(Bus bus) {
    /** Creates the topics that are missing. */
    Map<Channel, TopicDescription> ensure() throws IOException {
        Set<String> present = bus.await(bus.admin().listTopics().names());
        Cluster cluster = bus.config().cluster();
        int partitions = check(present).orElse(requireNonNullElse(cluster.partitions(), Cluster.USUAL_PARTITIONS));
        List<NewTopic> missing = Stream.of(Channel.values())
                .filter(channel -> !present.contains(bus.topic(channel)))
                .map(channel -> new NewTopic(
                                bus.topic(channel),
                                Optional.of(channel.partitions(partitions)),
                                Optional.ofNullable(cluster.replicas()).map(Integer::shortValue))
                        .configs(ImmutableMap.<String, String>builder()
                                .putAll(channel.settings())
                                .putAll(cluster.durability())
                                .buildOrThrow()))
                .toList();
        for (KafkaFuture<Void> creation :
                bus.admin().createTopics(missing).values().values()) {
            awaitUnless(creation, TopicExistsException.class);
        }
        Map<String, TopicDescription> described =
                describe(Stream.of(Channel.values()).map(bus::topic).toList());
        new InSyncReplicaMinimum(bus)
                .require(
                        described.values(),
                        changelogs().filter(present::contains).toList());
        return Maps.toMap(List.of(Channel.values()), channel -> requireNonNull(described.get(bus.topic(channel))));
    }

    /**
     * Returns the number of partitions, if any topic is there. The stores' changelogs keep the one that they began
     * with.
     */
    Optional<Integer> check(Set<String> present) throws IOException {
        SortedMap<String, Integer> found = new TreeMap<>();
        describe(Stream.concat(Channel.SHARDED.stream().map(bus::topic), changelogs())
                        .filter(present::contains)
                        .toList())
                .forEach((name, topic) -> found.put(name, topic.partitions().size()));
        PartitionsChangedException.check(bus.config().cluster(), found);
        return found.values().stream().findFirst();
    }

    private Stream<String> changelogs() {
        return Stream.of(changelog(bus, Group.ELECTION), changelog(bus, Group.INDEX));
    }

    /** That of the one store of the election, or of the index. */
    static String changelog(Bus bus, Group group) {
        return bus.id(group) + (group == Group.ELECTION ? "-holders" : "-cdx") + "-changelog";
    }

    /** Whether the topics of an incarnation are gone, or have been made anew. */
    boolean areLost(String incarnation) throws IOException {
        String state = bus.topic(Channel.STATE);
        KafkaFuture<TopicDescription> present = requireNonNull(
                bus.admin().describeTopics(List.of(state)).topicNameValues().get(state));
        return !awaitUnless(present, UnknownTopicOrPartitionException.class)
                || !bus.await(present).topicId().toString().equals(incarnation);
    }

    private Map<String, TopicDescription> describe(List<String> names) throws IOException {
        // A broker may hear of a topic a moment after the controller has made it.
        for (int attempt = 0; ; attempt++) {
            KafkaFuture<Map<String, TopicDescription>> described =
                    bus.admin().describeTopics(names).allTopicNames();
            if (attempt == 100 || awaitUnless(described, UnknownTopicOrPartitionException.class)) {
                return bus.await(described);
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
        }
    }

    private boolean awaitUnless(KafkaFuture<?> future, Class<? extends Exception> expected) throws IOException {
        try {
            bus.await(future);
            return true;
        } catch (IOException e) {
            if (expected.isInstance(e.getCause())) {
                return false;
            }
            throw e;
        }
    }
}
