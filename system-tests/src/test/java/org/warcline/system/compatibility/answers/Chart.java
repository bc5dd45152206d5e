package org.warcline.system.compatibility.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.fixture.Child;
import org.warcline.warc.fixture.Programs;
import org.yaml.snakeyaml.Yaml;

/** A build's Helm chart. */
public record Chart(Build build, Path temporary) {
    public Path file(String name) {
        return build.home().resolve("helm/warcline").resolve(name);
    }

    /** The default values, and the names of the alerts. */
    public ObjectNode describe() throws IOException {
        ObjectNode described = Pin.JSON.createObjectNode();
        described.set("values", Pin.readYaml(file("values.yaml")));
        return described.set(
                "alerts",
                Subset.atLeast(Pattern.compile("alert: (\\w+)")
                        .matcher(Files.readString(file("files/alerts.yaml")))
                        .results()
                        .map(alert -> alert.group(1))
                        .toList()));
    }

    /**
     * The kind and name of each resource that these values give, with its selector, which Kubernetes does not let an
     * upgrade change. Skips the test if there is no Helm.
     */
    public JsonNode render(JsonNode... values) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Programs.require("helm"), "template", "warcline", file("").toString()));
        for (JsonNode layer : values) {
            command.add("--values="
                    + Files.writeString(Files.createTempFile(temporary, "values", ".json"), layer.toString()));
        }
        ObjectNode resources = Pin.JSON.createObjectNode();
        try (Child helm = new Child(
                command,
                Map.of(
                        "HOME",
                        temporary.toString(),
                        "KUBECONFIG",
                        temporary.resolve("kubeconfig").toString()))) {
            for (Object document : new Yaml().loadAll(helm.finish().ok().out())) {
                JsonNode resource = Pin.JSON.valueToTree(document);
                resources.put(
                        resource.path("kind").asText() + "/"
                                + resource.at("/metadata/name").asText(),
                        resource.at("/spec/selector").toString().replace("\"", ""));
            }
        }
        return resources;
    }
}
