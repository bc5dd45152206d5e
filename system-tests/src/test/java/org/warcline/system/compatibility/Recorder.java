package org.warcline.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.compatibility.answers.Chart;
import org.warcline.system.compatibility.answers.Interview;
import org.warcline.system.compatibility.answers.Options;
import org.warcline.system.compatibility.answers.SettingsProbe;
import org.warcline.system.compatibility.answers.Subset;
import org.warcline.system.compatibility.api.ApiType;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.ReleasedBuild;
import org.warcline.system.compatibility.release.SampleArchive;
import org.warcline.warc.fixture.Octs;

/**
 * Records what a release does, into the folder of its {@link Pin}. It is no part of any test run: docs/compatibility.md
 * has the command.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class Recorder {
    private final Pin pin = Pin.chosen();
    private final ReleasedBuild release = ReleasedBuild.of(pin);

    @TempDir
    Path folder;

    Recorder() throws IOException {}

    /** One that is there is kept. Another would have other times and IDs, and so would every answer. */
    @Test
    @Order(1)
    void archive() throws IOException {
        if (!Files.exists(pin.file("archive.zip"))) {
            SampleArchive.write(release, folder, pin.file("archive.zip"));
        }
    }

    @Test
    void options() throws IOException {
        pin.write("options.yaml", Options.of(release));
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void answersAndEvents() throws IOException {
        try (Interview interview = new Interview(pin, folder, release, release)) {
            JsonNode answers = interview.ask(Pin.readYaml(Pin.RESOURCES.resolve("questions.yaml")));
            JsonNode topics = interview.topics();
            topics.findParents("events")
                    .forEach(topic -> ((ObjectNode) topic).set("events", examples(topic.get("events"))));
            pin.write("answers.yaml", answers);
            pin.write("events.yaml", topics);
            requireEveryRouteAndCommand(answers);
            for (JsonNode question : answers) {
                assertThat(question.at("/answer/shows"))
                        .as("what %s shows", question.get("ask"))
                        .isEqualTo(question.path("shows"));
            }
        }
    }

    private void requireEveryRouteAndCommand(JsonNode answers) throws IOException {
        List<String> asked = answers.findValuesAsText("ask");
        for (JsonNode route : answers.get(asked.indexOf("GET /openapi.json")).at("/answer/body")) {
            String pattern =
                    route.asText().replaceAll("\\{(rest|name)}$", ".+").replaceAll("\\{\\w+}", "[^/?]+") + "(\\?.*)?";
            assertThat(route.asText().equals(Subset.MORE) || asked.stream().anyMatch(ask -> ask.matches(pattern)))
                    .as("questions.yaml asks %s", route)
                    .isTrue();
        }
        for (Map.Entry<String, JsonNode> command : pin.read("options.yaml").properties()) {
            String pattern = "warcline " + command.getKey()
                    + (command.getValue().toString().contains("--json") ? " .*--json.*" : " .*");
            assertThat(asked).as("questions.yaml runs %s", command.getKey()).anyMatch(ask -> ask.matches(pattern));
        }
    }

    /** One event of each kind with each set of fields. */
    private static JsonNode examples(JsonNode events) {
        Map<String, JsonNode> examples = new TreeMap<>();
        Streams.stream(events)
                // A file that is gathered from messages has another ID each time.
                .filter(event -> event.isObject()
                        && !event.at("/value/collection").asText().equals("published"))
                .sorted(Comparator.comparing(JsonNode::toString))
                .forEach(event -> examples.putIfAbsent(
                        event.at("/value/kind").asText()
                                + event.at("/value/outcome").asText()
                                + fields(event),
                        event));
        return Subset.atLeast(examples.values());
    }

    private static String fields(JsonNode value) {
        return value.properties().stream()
                .map(field -> field.getKey() + fields(field.getValue()))
                .toList()
                .toString();
    }

    @Test
    void settings() throws IOException {
        SettingsProbe probe = new SettingsProbe(release, pin.unpack(folder));
        JsonNode examples = Pin.readYaml(Pin.RESOURCES.resolve("setting-examples.yaml"));
        Map<String, String> defaults = probe.documentedDefaults();
        assertThat(examples.fieldNames()).toIterable().containsExactlyInAnyOrderElementsOf(defaults.keySet());
        ObjectNode settings = Pin.JSON.createObjectNode();
        for (String name : defaults.keySet()) {
            String real = name.replace("NAME", "harbour");
            settings.putObject(name)
                    .put("default", defaults.get(name))
                    .put("example", examples.get(name).asText())
                    .put(
                            "refusesNonsense",
                            SettingsProbe.blames(probe.withVariables(Map.of(real, SettingsProbe.NONSENSE)), real));
        }
        pin.write("settings.yaml", settings);
    }

    @Test
    void chart() throws IOException {
        Chart chart = new Chart(release, folder);
        ObjectNode recorded = chart.describe();
        ArrayNode installations = Pin.JSON.createArrayNode();
        for (String example : List.of("ci/s3-values.yaml", "ci/everything-values.yaml")) {
            JsonNode values = Pin.readYaml(chart.file(example));
            installations.addObject().<ObjectNode>set("values", values).set("resources", chart.render(values));
        }
        pin.write("chart.yaml", recorded.set("installations", installations));
    }

    @Test
    void libraries() throws Exception {
        List<URL> jars = new ArrayList<>();
        Set<String> names = new TreeSet<>();
        for (File jar : release.lib().toFile().listFiles()) {
            jars.add(jar.toURI().toURL());
            if (jar.getName().matches("warcline-(warc|archive|events)-.*")) {
                Octs.unzip(Octs.read(jar.toPath())).keySet().stream()
                        .filter(path -> path.endsWith(".class"))
                        .forEach(path ->
                                names.add(path.replaceFirst("\\.class$", "").replace('/', '.')));
            }
        }
        StringBuilder listing = new StringBuilder(
                "# The public types of warcline-warc, warcline-archive and warcline-events in the release " + pin
                        + ".");
        try (URLClassLoader loader =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (String name : names) {
                Class<?> type = Class.forName(name, false, loader);
                if (ApiType.isVisible(type)) {
                    listing.append("\n\n").append(ApiType.briefly(type));
                }
            }
        }
        Files.writeString(pin.file("api.txt"), listing + "\n");
    }
}
