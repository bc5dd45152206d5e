package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Jvm;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Wait;

/** Does a kubelet's work for one pod of the chart: its volumes become folders, and its container a process. */
final class Pod implements Closeable {
    final String service;
    final int port = Programs.freePort();
    private final JsonNode container;
    private final Map<String, String> replacements = new LinkedHashMap<>();
    private final Map<String, String> environment = new HashMap<>();
    private Child process;

    /**
     * @param files those of each ConfigMap and Secret, by its name
     * @param addresses what to put in the place of the cluster's own
     */
    Pod(JsonNode spec, Path folder, Map<String, Map<String, String>> files, Map<String, String> addresses)
            throws IOException {
        this.container = spec.at("/containers/0");
        this.service = container.get("name").asText();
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
                            ? "127.0.0.1"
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
        Image image = Image.of(service);
        process = Child.java(
                Jvm.of(image.classPath()),
                environment,
                image.entryPoint(),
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

    Child process() {
        return process;
    }

    @Override
    public void close() throws IOException {
        process.close();
    }
}
