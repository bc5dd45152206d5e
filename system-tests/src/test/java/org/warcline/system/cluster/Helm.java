package org.warcline.system.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Project;
import org.yaml.snakeyaml.Yaml;

/** The helm program, with a home of its own, so that it knows of no cluster but a test's. */
record Helm(Path home) {
    static final Path CHART = Project.ROOT.resolve("helm/warcline");

    Run run(Object... arguments) throws IOException {
        List<String> command = Stream.concat(
                        Stream.of(Programs.require("helm")),
                        Stream.of(arguments).map(Object::toString))
                .toList();
        try (Child helm = new Child(
                command,
                Map.of(
                        "HOME",
                        home.toString(),
                        "KUBECONFIG",
                        home.resolve("kubeconfig").toString()))) {
            return helm.finish();
        }
    }

    /** By kind and name, such as Service/warcline-index. */
    Map<String, JsonNode> render(Object... options) throws IOException {
        return renderChart(CHART, options);
    }

    Map<String, JsonNode> renderChart(Path chart, Object... options) throws IOException {
        Map<String, JsonNode> resources = new TreeMap<>();
        for (Object document : new Yaml()
                .loadAll(run(Stream.concat(Stream.of("template", "warcline", chart), Stream.of(options))
                                .toArray())
                        .ok()
                        .out())) {
            JsonNode resource = Json.MAPPER.valueToTree(document);
            resources.put(
                    resource.path("kind").asText() + "/"
                            + resource.at("/metadata/name").asText(),
                    resource);
        }
        return resources;
    }
}
