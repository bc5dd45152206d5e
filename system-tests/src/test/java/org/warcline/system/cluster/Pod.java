package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.ReleasedBuild;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Jvm;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Wait;

/** Does a kubelet's work for one pod of the chart: its volumes become folders, and its container a process. */
final class Pod implements Closeable {
    /** The pod's own address. It is not the process's, so that others reach the pod through a proxy. */
    private static final String POD_IP = "127.0.0.2";

    final String service;
    final int port = Programs.freePort();

    /** The way in from the other replicas. */
    final TcpProxy fromPeers = new TcpProxy(new InetSocketAddress(POD_IP, port), port);

    final TcpProxy toS3;
    final List<TcpProxy> toKafka;

    private final Path folder;
    private final Map<String, String> addresses;
    private final Map<String, String> replacements = new LinkedHashMap<>();
    private final Map<String, String> environment = new HashMap<>();
    private JsonNode container;
    private Build build;
    private Child process;

    /** @param addresses what to put in the place of the cluster's own */
    Pod(String service, Path folder, Map<String, String> addresses, TcpProxy toS3, List<TcpProxy> toKafka)
            throws IOException {
        this.service = service;
        this.folder = folder;
        this.addresses = addresses;
        this.toS3 = toS3;
        this.toKafka = toKafka;
    }

    /**
     * Sets the pod up for its next start. What its volumes held before stays.
     *
     * @param files those of each ConfigMap and Secret, by its name
     */
    void apply(Build image, JsonNode spec, Map<String, Map<String, String>> files) throws IOException {
        build = image;
        container = spec.at("/containers/0");
        for (JsonNode mount : container.get("volumeMounts")) {
            // The test's own folders are in /tmp too.
            if (!mount.get("name").asText().equals("tmp")) {
                replacements.put(
                        mount.get("mountPath").asText(),
                        Files.createDirectories(folder.resolve(mount.get("name").asText()))
                                .toString());
            }
        }
        replacements.putAll(addresses);
        replacements.putAll(
                Map.of("0.0.0.0", "127.0.0.1", "port: " + container.at("/ports/0/containerPort"), "port: " + port));
        for (JsonNode volume : spec.get("volumes")) {
            for (Map.Entry<String, String> file : files.getOrDefault(
                            volume.at("/configMap/name")
                                    .asText(volume.at("/secret/secretName").asText("")),
                            Map.of())
                    .entrySet()) {
                Files.writeString(
                        folder.resolve(volume.get("name").asText()).resolve(file.getKey()), placed(file.getValue()));
            }
        }
        for (JsonNode variable : container.get("env")) {
            JsonNode secret = variable.at("/valueFrom/secretKeyRef");
            String value = variable.has("value")
                    ? variable.get("value").asText()
                    : secret.isMissingNode()
                            ? POD_IP
                            : files.get(secret.get("name").asText())
                                    .get(secret.get("key").asText());
            assertThat(value != null || secret.path("optional").asBoolean())
                    .as("%s has a value", variable)
                    .isTrue();
            environment.compute(variable.get("name").asText(), (name, none) -> value);
        }
    }

    private String placed(String text) {
        return replacements.entrySet().stream()
                .reduce(text, (changed, one) -> changed.replace(one.getKey(), one.getValue()), (one, other) -> other);
    }

    void start() throws IOException {
        process = exec(Image.of(service).entryPoint());
    }

    /** Starts a main class of the pod's image, with the pod's arguments and environment. */
    Child exec(Class<?> main) throws IOException {
        Jvm jvm = build instanceof ReleasedBuild released
                ? Jvm.of(released.lib() + File.separator + "*")
                : Jvm.of(Image.of(service).classPath());
        return Child.java(
                jvm,
                environment,
                main,
                container
                        .get("args")
                        .valueStream()
                        .map(argument -> placed(argument.asText()))
                        .toArray());
    }

    void await(String probe) {
        process.awaitOutput("(listening on).*");
        Wait.until(
                service + " passes its " + probe,
                () -> Http.get(url()
                                        + container
                                                .at("/" + probe + "/httpGet/path")
                                                .asText())
                                .status()
                        == 200);
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    /** Its log is kept, for whoever has to find out why a test has failed. */
    void kill() throws IOException {
        if (process != null) {
            Path logs = Files.createDirectories(Project.ROOT.resolve("system-tests/target/pod-logs"));
            Files.write(
                    logs.resolve(service + "-" + port + ".log"),
                    process.errors(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            process.close();
            process = null;
        }
    }

    Child process() {
        return process;
    }

    @Override
    public void close() throws IOException {
        fromPeers.close();
        toS3.close();
        kill();
    }
}
