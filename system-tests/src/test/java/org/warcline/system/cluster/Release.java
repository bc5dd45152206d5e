package org.warcline.system.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Programs;

/** The chart as it would run: its pods as processes, beside a broker with TLS and SASL, and an S3 server. */
final class Release implements Closeable {
    static final String WRITE_TOKEN = "test-write-token";
    static final String READ_TOKEN = "test-read-token";

    private final Closer parts = Closer.create();
    final List<Pod> pods = new ArrayList<>();
    final Map<String, TcpProxy> services = new HashMap<>();
    Minio s3;
    KafkaCluster kafka;

    /** @param values more than those of the chart's S3 example */
    void install(Path folder, String values) throws Exception {
        Programs.require("helm");
        s3 = new Minio(folder.resolve("s3"));
        parts.register(s3::close);
        kafka = parts.register(new KafkaCluster(folder.resolve("kafka")));
        Map<String, JsonNode> resources = new Helm(folder)
                .render(
                        "--values",
                        Helm.CHART.resolve("ci/s3-values.yaml"),
                        "--values",
                        Files.writeString(folder.resolve("values.yaml"), values),
                        "--set",
                        "kafka.replicationFactor=1,kafka.partitions=2,kafka.topicPrefix=library");
        Map<String, Map<String, String>> files = new HashMap<>(Map.of(
                "warcline-tokens", Map.of("read", READ_TOKEN, "write", WRITE_TOKEN),
                "warcline-s3", Map.of("access-key", Minio.USER, "secret-key", Minio.PASSWORD),
                "warcline-cluster-ca-cert", Map.of("ca.crt", kafka.authority()),
                "warcline", new HashMap<>(Map.of("password", KafkaCluster.PASSWORD))));
        resources
                .get("ConfigMap/warcline")
                .get("data")
                .properties()
                .forEach(file ->
                        files.get("warcline").put(file.getKey(), file.getValue().asText()));
        Map<String, String> addresses = new HashMap<>(
                Map.of("https://s3.example.org", s3.url().toString(), "warcline-kafka-bootstrap:9093", kafka.address));
        for (String service : List.of("ingest", "dedupe", "convert", "index")) {
            services.put(service, parts.register(new TcpProxy()));
            addresses.put(
                    "http://warcline-%s:%s"
                            .formatted(
                                    service,
                                    resources.get("Service/warcline-" + service).at("/spec/ports/0/port")),
                    services.get(service).url());
        }
        for (JsonNode workload : resources.values()) {
            for (int replica = 0; replica < workload.at("/spec/replicas").asInt(); replica++) {
                Pod pod = new Pod(
                        workload.at("/spec/template/spec"),
                        folder.resolve(workload.at("/metadata/name").asText() + "-" + replica),
                        files,
                        addresses);
                pod.start();
                pods.add(parts.register(pod));
            }
        }
        pods.forEach(this::admit);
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

    Store archive(Path drafts) {
        return new S3Endpoint(s3.url(), "us-east-1", Minio.USER, Minio.PASSWORD).store("s3://archive/warcline", drafts);
    }

    /** Copies the archive from S3, for the checks that read a folder. */
    Shelf download(Path folder) throws IOException {
        Store archive = archive(folder).under("default");
        Shelf shelf = new Server(folder, url(), "").collection("default");
        for (String path : archive.walk("")) {
            Files.createDirectories(shelf.folder().resolve(path).getParent());
            Files.write(shelf.folder().resolve(path), archive.read(path).orElse(new byte[0]));
        }
        return shelf;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }
}
