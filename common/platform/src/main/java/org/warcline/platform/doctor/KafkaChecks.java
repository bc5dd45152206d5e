package org.warcline.platform.doctor;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.warcline.events.Bus;

/** Judges whether the topics would outlast a broker. */
final class KafkaChecks {
    private static final String SUBJECT = "replication";
    private static final int PATIENCE_MILLIS = 15_000;

    /** @param inSync the fewest in-sync replicas that any of its partitions has now */
    record TopicState(String name, int replicas, int inSync, int leastInSync) {}

    private KafkaChecks() {}

    static CheckResult of(Bus bus) {
        Map<String, Object> client = bus.clientSettings();
        client.putAll(Map.of(
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                PATIENCE_MILLIS,
                AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG,
                PATIENCE_MILLIS));
        try (Admin admin = Admin.create(client)) {
            List<String> names = await(admin.listTopics().names()).stream()
                    .filter(name -> name.startsWith(bus.config().cluster().prefix() + "."))
                    .sorted()
                    .toList();
            Map<String, TopicDescription> topics =
                    await(admin.describeTopics(names).allTopicNames());
            Map<ConfigResource, Config> settings = await(admin.describeConfigs(
                            names.stream().map(KafkaChecks::resource).toList())
                    .all());
            return judge(names.stream()
                    .map(name ->
                            stateOf(requireNonNull(topics.get(name)), requireNonNull(settings.get(resource(name)))))
                    .toList());
        } catch (KafkaException | UncheckedExecutionException e) {
            return CheckResult.failed(
                    "Kafka", Throwables.getRootCause(e), "Check kafka.bootstrap-servers, the sign-in and the ACLs.");
        }
    }

    private static <T> T await(KafkaFuture<T> answer) {
        return requireNonNull(Futures.getUnchecked(answer));
    }

    private static ConfigResource resource(String topic) {
        return new ConfigResource(ConfigResource.Type.TOPIC, topic);
    }

    private static TopicState stateOf(TopicDescription topic, Config settings) {
        return new TopicState(
                topic.name(),
                topic.partitions().stream()
                        .mapToInt(partition -> partition.replicas().size())
                        .min()
                        .orElse(0),
                topic.partitions().stream()
                        .mapToInt(partition -> partition.isr().size())
                        .min()
                        .orElse(0),
                Integer.parseInt(settings.get("min.insync.replicas").value()));
    }

    static CheckResult judge(List<TopicState> topics) {
        if (topics.isEmpty()) {
            return CheckResult.warning(
                    SUBJECT,
                    "Kafka answers, but has no topic of Warcline yet.",
                    "Start the services, and run doctor again.");
        }
        return first(topics, topic -> topic.replicas >= 3 && topic.leastInSync < 2)
                .map(name -> CheckResult.problem(
                        SUBJECT,
                        name + " acknowledges a message that only one broker has.",
                        "Set min.insync.replicas to 2 on Warcline's topics."))
                .or(() -> first(topics, topic -> topic.inSync < topic.leastInSync)
                        .map(name -> CheckResult.problem(
                                SUBJECT,
                                name + " has too few replicas in sync to be written to.",
                                "Bring the missing brokers back.")))
                .or(
                        () -> first(topics, topic -> topic.replicas < 3)
                                .map(
                                        name -> CheckResult.warning(
                                                SUBJECT,
                                                name
                                                        + " has fewer than 3 replicas, so the loss of a broker can stop the work or lose records that crawlers have published.",
                                                "Use three brokers, and set kafka.replication-factor to 3 before the topics are made.")))
                .or(() -> first(topics, topic -> topic.inSync < topic.replicas)
                        .map(name -> CheckResult.warning(
                                SUBJECT,
                                name + " has a replica that is not in sync.",
                                "See whether a broker is down.")))
                .orElseGet(() -> CheckResult.ok(
                        SUBJECT, "Every topic has at least 3 replicas in sync, and needs 2 for a write."));
    }

    private static Optional<String> first(List<TopicState> topics, Predicate<TopicState> fault) {
        return topics.stream().filter(fault).map(TopicState::name).findFirst();
    }
}
