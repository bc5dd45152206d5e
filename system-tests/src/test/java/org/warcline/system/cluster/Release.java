package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.convert.doctor.Doctor;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Helm;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Programs;

/** The chart as it would run: its pods as processes, beside a Kafka cluster and an S3 server. */
final class Release implements Closeable {
    static final String WRITE_TOKEN = "test-write-token";
    static final String READ_TOKEN = "test-read-token";

    private static final List<String> SERVICES = List.of("ingest", "dedupe", "convert", "index");

    private final Closer parts = Closer.create();
    private Helm helm;
    private List<Object> options;
    final List<Pod> pods = new ArrayList<>();
    private final Map<String, TcpProxy> services = new HashMap<>();
    /** They take the place of the example's. */
    final Map<String, String> brokerSettings = new HashMap<>();

    Minio s3;
    KafkaCluster kafka;

    /** Installs the present chart beside one broker, and with another prefix of topics than the usual one. */
    void install(Path folder, String values) throws Exception {
        install(Build.PRESENT, 1, "library", folder, values);
    }

    /** @param values more than those of the chart's S3 example */
    void install(Build build, int brokers, String prefix, Path folder, String values) throws Exception {
        Programs.require("helm");
        helm = new Helm(folder);
        options = List.of(
                "--values",
                build.home().resolve("helm/warcline/ci/s3-values.yaml"),
                "--values",
                Files.writeString(folder.resolve("values.yaml"), values),
                "--set",
                "kafka.replicationFactor=%d,kafka.partitions=2,kafka.topicPrefix=%s".formatted(brokers, prefix));
        Map<String, JsonNode> resources = render(build);
        s3 = new Minio(folder.resolve("s3"));
        parts.register(s3::close);
        kafka = parts.register(new KafkaCluster(folder.resolve("kafka")));
        kafka.start(
                brokers,
                1
                        + SERVICES.stream()
                                .mapToInt(service -> replicas(resources, service))
                                .sum(),
                prefix,
                brokerSettings);

        Map<String, String> addresses = new HashMap<>();
        for (String service : SERVICES) {
            services.put(service, parts.register(new TcpProxy()));
            addresses.put(
                    "http://warcline-%s:%s"
                            .formatted(
                                    service,
                                    resources.get("Service/warcline-" + service).at("/spec/ports/0/port")),
                    services.get(service).url());
        }
        for (String service : SERVICES) {
            for (int replica = 0; replica < replicas(resources, service); replica++) {
                int client = 1 + pods.size();
                TcpProxy toS3 = new TcpProxy(s3.url().getPort());
                addresses.putAll(Map.of(
                        "https://s3.example.org", toS3.url(), "warcline-kafka-bootstrap:9093", kafka.address(client)));
                Pod pod = parts.register(new Pod(
                        service,
                        folder.resolve(service + "-" + replica),
                        Map.copyOf(addresses),
                        toS3,
                        kafka.proxies(client)));
                pods.add(pod);
                start(pod, build, resources);
            }
        }
        pods.forEach(this::admit);
    }

    /** Replaces a pod by one of the present chart, with the same values, as a rolling upgrade does. */
    void upgrade(Pod pod) throws IOException {
        dismiss(pod);
        pod.process().stop();
        pod.kill();
        start(pod, Build.PRESENT, render(Build.PRESENT));
        admit(pod);
    }

    private Map<String, JsonNode> render(Build build) throws IOException {
        return helm.renderChart(build.home().resolve("helm/warcline"), options.toArray());
    }

    private static JsonNode workload(Map<String, JsonNode> resources, String service) {
        return resources.getOrDefault(
                "StatefulSet/warcline-" + service, resources.get("Deployment/warcline-" + service));
    }

    private static int replicas(Map<String, JsonNode> resources, String service) {
        return workload(resources, service).at("/spec/replicas").asInt();
    }

    private void start(Pod pod, Build build, Map<String, JsonNode> resources) throws IOException {
        // The ConfigMap has the name of the Secret that Strimzi makes for the user.
        Map<String, String> named = new HashMap<>(Map.of("password", KafkaCluster.PASSWORD));
        resources
                .get("ConfigMap/warcline")
                .get("data")
                .properties()
                .forEach(file -> named.put(file.getKey(), file.getValue().asText()));
        pod.apply(
                build,
                workload(resources, pod.service).at("/spec/template/spec"),
                Map.of(
                        "warcline-tokens", Map.of("read", READ_TOKEN, "write", WRITE_TOKEN),
                        "warcline-s3", Map.of("access-key", Minio.USER, "secret-key", Minio.PASSWORD),
                        "warcline-cluster-ca-cert", Map.of("ca.crt", kafka.authority()),
                        "warcline", named));
        pod.start();
    }

    List<Pod> pods(String service) {
        return pods.stream().filter(pod -> pod.service.equals(service)).toList();
    }

    /** Takes a pod out of its Service. */
    void dismiss(Pod pod) {
        services.get(pod.service).ports.remove(Integer.valueOf(pod.port));
    }

    /** Waits until a pod is ready, and lets its Service send to it. */
    void admit(Pod pod) {
        pod.await("readinessProbe");
        services.get(pod.service).ports.add(pod.port);
    }

    String url() {
        return services.get("index").url();
    }

    /** A command, through the one entry point. */
    Run run(Object... arguments) {
        return Run.of(Stream.concat(Stream.of(arguments), Stream.of("--server", url(), "--token", WRITE_TOKEN))
                .toArray());
    }

    /** False also while there is no answer. */
    boolean replays(String url) {
        try {
            return replay(url(), url).status() == 200;
        } catch (IOException down) {
            return false;
        }
    }

    /** Asks the entry point or one pod for a capture, as a reader. It follows the redirect to the capture's own time. */
    static Http replay(String server, String url) throws IOException {
        Http reply = read(server + "/web/default/" + url);
        return reply.status() == 302
                ? read(server + URI.create(reply.header("Location")).getRawPath())
                : reply;
    }

    static Http read(String url) throws IOException {
        return Http.get(url, "Authorization", "Bearer " + READ_TOKEN);
    }

    /** Runs the chart's test. The ACLs must let it see the topics' replicas and settings. */
    void assertPassesDoctor() throws IOException {
        kafka.awaitInSync();
        try (Child doctor = pods("convert").get(0).exec(Doctor.class)) {
            assertThat(doctor.finish().ok().out()).contains("Every topic has at least 3 replicas in sync, and needs 2");
        }
    }

    Store archive(Path drafts) {
        return new S3Endpoint(s3.url(), "us-east-1", Minio.USER, Minio.PASSWORD).store("s3://archive/warcline", drafts);
    }

    /** Copies the archive from S3, for the checks that read a folder. */
    Shelf download(Path folder) throws IOException {
        Shelf shelf = new Server(folder, url(), "").collection("default");
        CollectionCopy.copyFiles(archive(folder).under("default"), shelf.folder());
        return shelf;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }
}
