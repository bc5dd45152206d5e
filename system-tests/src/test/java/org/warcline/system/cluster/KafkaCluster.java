package org.warcline.system.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CaseFormat;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.awaitility.Awaitility;
import org.warcline.archive.json.Json;
import org.warcline.platform.settings.loading.KafkaClusterConfig;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Helm;
import org.warcline.warc.fixture.Wait;
import org.yaml.snakeyaml.Yaml;

/**
 * The Kafka of the chart's Strimzi example, as processes: TLS, SCRAM, and the settings and ACLs that the example has.
 * Each client has a listener of its own, so that it can be cut off by itself.
 */
final class KafkaCluster implements Closeable {
    static final String PASSWORD = "kafka \"pass\\word\"";

    /** For replication and for the test's own administration. No service is told of it. */
    private static final String INTERNAL = "INTERNAL";

    final List<Broker> brokers = new ArrayList<>();

    private final Path folder;
    private final Map<String, JsonNode> example = new HashMap<>();
    private Admin admin;

    KafkaCluster(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        for (Object document : new Yaml().loadAll(Files.readString(Helm.CHART.resolve("examples/strimzi.yaml")))) {
            JsonNode resource = Json.MAPPER.valueToTree(document);
            example.put(resource.get("kind").asText(), resource.get("spec"));
        }
    }

    /** @param prefix of the topics, which takes the place of the example's */
    void start(int size, int clients, String prefix, Map<String, String> otherSettings) throws Exception {
        keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=test", "-ext", "san=ip:127.0.0.1");
        keytool("-exportcert", "-rfc", "-file", folder.resolve("ca.crt").toString());
        List<String> listeners = Stream.concat(
                        Stream.of(INTERNAL), IntStream.range(0, clients).mapToObj(KafkaCluster::listener))
                .toList();
        String clusterId = Uuid.randomUuid().toString();
        for (int id = 1; id <= size; id++) {
            brokers.add(new Broker(id, folder.resolve("broker-" + id), clusterId, listeners));
        }
        Map<String, String> settings = settings(clients);
        settings.putAll(otherSettings);
        for (Broker broker : brokers) {
            broker.configure(settings);
            broker.start();
        }
        admin = Admin.create(Map.of("bootstrap.servers", addressOf(INTERNAL), "default.api.timeout.ms", 170_000));
        awaitInSync();
        admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(
                        "warcline", new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), PASSWORD)))
                .all()
                .get();
        admin.createAcls(acls(prefix)).all().get();
        Wait.until(
                "the ACLs are known",
                () -> !admin.describeAcls(AclBindingFilter.ANY).values().get().isEmpty());
    }

    private static String listener(int client) {
        return "CLIENT" + client;
    }

    private Map<String, String> settings(int clients) {
        Map<String, String> settings = new HashMap<>();
        StringBuilder protocols = new StringBuilder("INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT");
        for (int client = 0; client < clients; client++) {
            protocols.append(",").append(listener(client)).append(":SASL_SSL");
            settings.put(
                    "listener.name.client" + client + ".scram-sha-512.sasl.jaas.config",
                    "org.apache.kafka.common.security.scram.ScramLoginModule required;");
        }
        settings.putAll(Map.of(
                "process.roles",
                "broker,controller",
                "controller.listener.names",
                "CONTROLLER",
                "controller.quorum.voters",
                brokers.stream()
                        .map(broker -> broker.id + "@127.0.0.1:" + broker.controllerPort)
                        .collect(Collectors.joining(",")),
                "inter.broker.listener.name",
                INTERNAL,
                "listener.security.protocol.map",
                protocols.toString()));
        settings.putAll(Map.of(
                "sasl.enabled.mechanisms", "SCRAM-SHA-512",
                "ssl.keystore.type", "PKCS12",
                "ssl.keystore.location", folder.resolve("keys.p12").toString(),
                "ssl.keystore.password", "test-store",
                "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                "super.users", "User:ANONYMOUS"));
        // Only these differ from Kafka's defaults, so that all processes fit on a small machine.
        settings.putAll(Map.of(
                "offsets.topic.num.partitions", "3",
                "transaction.state.log.num.partitions", "3",
                "num.network.threads", "1",
                "num.io.threads", "4",
                "log.cleaner.dedupe.buffer.size", "8388608"));
        example.get("Kafka")
                .at("/kafka/config")
                .properties()
                .forEach(setting ->
                        settings.put(setting.getKey(), setting.getValue().asText()));
        if (brokers.size() == 1) {
            Stream.of(
                            "default.replication.factor",
                            "min.insync.replicas",
                            "offsets.topic.replication.factor",
                            "transaction.state.log.replication.factor",
                            "transaction.state.log.min.isr")
                    .forEach(name -> settings.put(name, "1"));
        }
        return settings;
    }

    private List<AclBinding> acls(String prefix) {
        List<AclBinding> acls = new ArrayList<>();
        for (JsonNode rule : example.get("KafkaUser").at("/authorization/acls")) {
            JsonNode resource = rule.get("resource");
            ResourcePattern pattern = new ResourcePattern(
                    ResourceType.valueOf(constant(resource.get("type"))),
                    resource.get("name").asText().replace("warcline", prefix),
                    resource.path("patternType").asText().equals("prefix")
                            ? PatternType.PREFIXED
                            : PatternType.LITERAL);
            for (JsonNode operation : rule.get("operations")) {
                acls.add(new AclBinding(
                        pattern,
                        new AccessControlEntry(
                                "User:warcline",
                                "*",
                                AclOperation.valueOf(constant(operation)),
                                AclPermissionType.ALLOW)));
            }
        }
        return acls;
    }

    private static String constant(JsonNode name) {
        return CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, name.asText());
    }

    private void keytool(String... arguments) throws IOException {
        Stream<String> command = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                folder.resolve("keys.p12").toString(),
                "-storepass",
                "test-store");
        try (Child keytool =
                new Child(Stream.concat(command, Stream.of(arguments)).toList())) {
            keytool.finish().ok();
        }
    }

    /** Waits until every broker is there, and has all that it should have. */
    void awaitInSync() {
        Awaitility.await("all brokers are in sync")
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(() -> admin.describeCluster().nodes().get().size() == brokers.size()
                        && admin
                                .describeTopics(admin.listTopics(new ListTopicsOptions().listInternal(true))
                                        .names()
                                        .get())
                                .allTopicNames()
                                .get()
                                .values()
                                .stream()
                                .flatMap(topic -> topic.partitions().stream())
                                .allMatch(partition -> partition.isr().size() == brokers.size()));
    }

    /** What a client is given as its bootstrap servers. */
    String address(int client) {
        return addressOf(listener(client));
    }

    private String addressOf(String listener) {
        return brokers.stream().map(broker -> broker.proxy(listener).address()).collect(Collectors.joining(","));
    }

    /** A client's ways to the brokers. */
    List<TcpProxy> proxies(int client) {
        return brokers.stream().map(broker -> broker.proxy(listener(client))).toList();
    }

    String authority() throws IOException {
        return Files.readString(folder.resolve("ca.crt"));
    }

    /** The settings of the first client, which is the test itself. */
    Map<String, Object> client() {
        return new HashMap<>(KafkaClusterConfig.of(LoadedSettings.load(
                                Map.of(
                                        "kafka.bootstrap-servers",
                                        address(0),
                                        "kafka.tls.ca-file",
                                        folder.resolve("ca.crt").toString(),
                                        "kafka.sasl.user",
                                        "warcline",
                                        "kafka.sasl.password",
                                        PASSWORD),
                                Map.of())
                        .settings()
                        .kafka())
                .client());
    }

    @Override
    public void close() throws IOException {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
        for (Broker broker : brokers) {
            broker.close();
        }
    }
}
