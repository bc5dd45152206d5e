package org.warcline.system.compatibility.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.fixture.Helm;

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
        List<String> options = new ArrayList<>();
        for (JsonNode layer : values) {
            options.add("--values="
                    + Files.writeString(Files.createTempFile(temporary, "values", ".json"), layer.toString()));
        }
        ObjectNode resources = Pin.JSON.createObjectNode();
        new Helm(temporary)
                .renderChart(file(""), options.toArray())
                .forEach((name, resource) -> resources.put(
                        name, resource.at("/spec/selector").toString().replace("\"", "")));
        return resources;
    }
}
