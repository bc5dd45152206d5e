package org.warcline.events;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;

/** One process's connection to Kafka. It connects on first use, so a service starts whether or not the broker is up. */
public final class Bus implements AutoCloseable {
    public static final List<Topic<?>> TRIMMED = List.of(Topic.ARCHIVED, Topic.DERIVED);
    private static final List<Topic<?>> SHARDED =
            List.of(Topic.RECORDS, Topic.HOLDERS, Topic.VERDICTS, Topic.ARCHIVED, Topic.DERIVED);

    /**
     * @param partitions for topics that have to be created
     * @param work the folder for this process's state
     * @param instance a name that stays the same across restarts, so that a restart need not wait for a rebalance
     */
    public record Config(String bootstrapServers, int partitions, Path work, String instance) {}

    private final Config config;
    private @Nullable Admin admin;
    private @Nullable Publisher publisher;
    private volatile @Nullable Map<String, TopicDescription> topics;
    private final Object creating = new Object();
    private boolean closed;

    public Bus(Config config) {
        this.config = config;
    }

    public Config config() {
        return config;
    }

    /** What every client is given. */
    public Map<String, Object> clientSettings() {
        Map<String, Object> settings = new HashMap<>();
        settings.put("bootstrap.servers", config.bootstrapServers);
        settings.put("retry.backoff.ms", 20);
        settings.put("reconnect.backoff.ms", 20);
        settings.put("reconnect.backoff.max.ms", 200);
        settings.put("enable.metrics.push", false);
        settings.put("metric.reporters", "");
        return settings;
    }

    private synchronized Admin admin() throws IOException {
        if (closed) {
            throw new InterruptedIOException("the service is stopping");
        }
        if (admin == null) {
            admin = Admin.create(clientSettings());
        }
        return admin;
    }

    public Publisher publisher() throws IOException {
        topics();
        synchronized (this) {
            admin();
            if (publisher == null) {
                publisher = new Publisher(this);
            }
            return publisher;
        }
    }

    public int partitions(Topic<?> topic) throws IOException {
        return requireNonNull(topics().get(topic.name())).partitions().size();
    }

    /** Differs whenever the topics were made anew, so that local state of an earlier cluster is never taken for good. */
    public String incarnation() throws IOException {
        return requireNonNull(topics().get(Topic.STATE.name())).topicId().toString();
    }

    /** Whether the topics that this process has been using are gone, or have been made anew. */
    public boolean hasLostTopics() throws IOException {
        String known = incarnation();
        KafkaFuture<TopicDescription> present = requireNonNull(admin().describeTopics(List.of(Topic.STATE.name()))
                .topicNameValues()
                .get(Topic.STATE.name()));
        return !awaitUnless(present, UnknownTopicOrPartitionException.class)
                || !await(present).topicId().toString().equals(known);
    }

    /** Creates the topics that are missing. */
    private Map<String, TopicDescription> topics() throws IOException {
        Map<String, TopicDescription> known = topics;
        if (known != null) {
            return known;
        }
        synchronized (creating) {
            if (topics == null) {
                topics = createTopics();
            }
            return requireNonNull(topics);
        }
    }

    private Map<String, TopicDescription> createTopics() throws IOException {
        List<NewTopic> wanted = new ArrayList<>();
        for (Topic<?> topic : SHARDED) {
            // Only these events are not sent again when their work stalls, so they must not expire unread: see trim.
            Map<String, String> retention = TRIMMED.contains(topic) ? Map.of("retention.ms", "-1") : Map.of();
            wanted.add(new NewTopic(topic.name(), Optional.of(config.partitions), Optional.empty()).configs(retention));
        }
        wanted.add(new NewTopic(Topic.STATE.name(), Optional.of(1), Optional.empty())
                .configs(Map.of("cleanup.policy", "compact")));
        Set<String> present = await(admin().listTopics().names());
        List<NewTopic> missing =
                wanted.stream().filter(topic -> !present.contains(topic.name())).toList();
        for (KafkaFuture<Void> creation : admin().createTopics(missing).values().values()) {
            awaitUnless(creation, TopicExistsException.class);
        }
        // A broker may hear of a topic a moment after the controller has made it.
        for (int attempt = 0; ; attempt++) {
            KafkaFuture<Map<String, TopicDescription>> described = admin().describeTopics(
                            wanted.stream().map(NewTopic::name).toList())
                    .allTopicNames();
            if (attempt == 100 || awaitUnless(described, UnknownTopicOrPartitionException.class)) {
                return await(described);
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
        }
    }

    public boolean isEmpty(Topic<?> topic) throws IOException {
        return offsets(List.of(topic.name()), OffsetSpec.latest()).values().stream()
                .allMatch(end -> end == 0);
    }

    /** How many offsets a group has yet to finish. */
    public long lag(Group group) throws IOException {
        Map<TopicPartition, OffsetAndMetadata> committed = committed(group);
        Map<TopicPartition, Long> starts = offsets(group.topics(), OffsetSpec.earliest());
        long lag = 0;
        for (Map.Entry<TopicPartition, Long> end :
                offsets(group.topics(), OffsetSpec.latest()).entrySet()) {
            OffsetAndMetadata done = committed.get(end.getKey());
            lag += Math.max(
                    0,
                    end.getValue() - Math.max(done == null ? 0 : done.offset(), starts.getOrDefault(end.getKey(), 0L)));
        }
        return lag;
    }

    /** Deletes the events of a topic that are older than a time, as far as all of our groups have finished them. */
    public void trim(Topic<?> topic, Instant before) throws IOException {
        Map<TopicPartition, Long> upTo = offsets(List.of(topic.name()), OffsetSpec.forTimestamp(before.toEpochMilli()));
        upTo.replaceAll((partition, firstNewer) -> firstNewer < 0 ? Long.MAX_VALUE : firstNewer);
        for (Group group : Group.values()) {
            if (group.topics().contains(topic.name())) {
                Map<TopicPartition, OffsetAndMetadata> committed = committed(group);
                upTo.replaceAll((partition, offset) -> {
                    OffsetAndMetadata done = committed.get(partition);
                    return Math.min(offset, done == null ? 0 : done.offset());
                });
            }
        }
        Map<TopicPartition, RecordsToDelete> deletions = new HashMap<>();
        upTo.forEach((partition, offset) -> deletions.put(partition, RecordsToDelete.beforeOffset(offset)));
        await(admin().deleteRecords(deletions).all());
    }

    private Map<TopicPartition, OffsetAndMetadata> committed(Group group) throws IOException {
        return await(admin().listConsumerGroupOffsets(group.id()).partitionsToOffsetAndMetadata());
    }

    private Map<TopicPartition, Long> offsets(List<String> names, OffsetSpec which) throws IOException {
        Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
        for (String name : names) {
            requireNonNull(topics().get(name))
                    .partitions()
                    .forEach(partition -> asked.put(new TopicPartition(name, partition.partition()), which));
        }
        Map<TopicPartition, Long> offsets = new HashMap<>();
        await(admin().listOffsets(asked, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                        .all())
                .forEach((partition, found) -> offsets.put(partition, found.offset()));
        return offsets;
    }

    private boolean awaitUnless(KafkaFuture<?> future, Class<? extends Exception> expected) throws IOException {
        try {
            await(future);
            return true;
        } catch (IOException e) {
            if (expected.isInstance(e.getCause())) {
                return false;
            }
            throw e;
        }
    }

    private <T> T await(KafkaFuture<T> future) throws IOException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw failure(requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        }
    }

    IOException failure(Throwable cause) {
        return new IOException(
                "Kafka at %s failed: %s".formatted(config.bootstrapServers, Failures.describe(cause)), cause);
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (publisher != null) {
            publisher.close();
        }
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }
}
