package org.warcline.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.system.compatibility.answers.Chart;
import org.warcline.system.compatibility.answers.Interview;
import org.warcline.system.compatibility.answers.Options;
import org.warcline.system.compatibility.answers.SettingsProbe;
import org.warcline.system.compatibility.answers.Subset;
import org.warcline.system.compatibility.api.ApiRules;
import org.warcline.system.compatibility.api.ApiType;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Pin;

/** The present code gives at least what was recorded from each release. */
class ReleasedInterfacesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void routesCommandsMetricsAndEventsAnswerAsReleased(Pin pin) throws IOException {
        try (Interview interview = new Interview(pin, folder, Build.PRESENT, Build.PRESENT)) {
            JsonNode recorded = pin.read("answers.yaml");
            JsonNode answers = interview.ask(recorded);
            JsonNode topics = interview.topics();
            Path kept = Path.of("target", "compatibility", pin.commit()).toAbsolutePath();
            Pin.writeYaml(kept.resolve("answers.yaml"), "What the present code answers.", answers);
            Pin.writeYaml(kept.resolve("events.yaml"), "What the present code sends.", topics);
            assertNone(
                    "Changed since " + pin + " (" + kept + " has all that was given)",
                    Stream.concat(
                                    Interview.differences(recorded, answers).stream(),
                                    Subset.differences("Kafka: ", pin.read("events.yaml"), topics).stream())
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void everyCommandKeepsItsOptions(Pin pin) throws IOException {
        assertNone("Options have changed", Subset.differences("", pin.read("options.yaml"), Options.of(Build.PRESENT)));
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void everySettingKeepsItsNameItsFormAndItsDefault(Pin pin) throws IOException {
        SettingsProbe probe = new SettingsProbe(Build.PRESENT, pin.unpack(folder));
        Map<String, String> defaults = new HashMap<>();
        Map<String, String> examples = new HashMap<>();
        for (Map.Entry<String, JsonNode> setting : pin.read("settings.yaml").properties()) {
            String name = setting.getKey().replace("NAME", "harbour");
            defaults.put(setting.getKey(), setting.getValue().get("default").asText());
            examples.put(name, setting.getValue().get("example").asText().replace("{folder}", folder.toString()));
            // This shows that the name is read, and not merely tolerated.
            if (setting.getValue().get("refusesNonsense").asBoolean()) {
                Map<String, String> wrong = Map.of(name, SettingsProbe.NONSENSE);
                assertThat(List.of(probe.withFile(wrong), probe.withVariables(wrong)))
                        .as(name)
                        .allMatch(run -> SettingsProbe.blames(run, name));
            }
        }
        assertThat(probe.documentedDefaults()).containsAllEntriesOf(defaults);

        Files.move(folder.resolve("archive"), folder.resolve(examples.get("archive")));
        assertThat(probe.withFile(examples).ok().out()).contains("Complaint 17");
        assertThat(probe.withVariables(examples).ok().out()).contains("Complaint 17");
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void theChartKeepsItsValuesAndAlerts(Pin pin) throws IOException {
        JsonNode recorded = ((ObjectNode) pin.read("chart.yaml")).without("installations");
        assertNone(
                "The chart has changed", Subset.differences("", recorded, new Chart(Build.PRESENT, folder).describe()));
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void releasedValuesStillGiveTheReleasedResources(Pin pin) throws IOException {
        JsonNode recorded = pin.read("chart.yaml");
        for (JsonNode installation : recorded.get("installations")) {
            JsonNode rendered =
                    new Chart(Build.PRESENT, folder).render(recorded.get("values"), installation.get("values"));
            assertNone("Resources have changed", Subset.differences("", installation.get("resources"), rendered));
        }
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void theLibrariesKeepTheirPublicTypes(Pin pin) throws IOException {
        List<ApiType> released = ApiType.parse(Files.readString(pin.file("api.txt")));
        assertThat(released).extracting(type -> type.name().split("\\.")[2]).containsOnly("warc", "archive", "events");
        assertNone(
                "A program that was written for " + pin + " would break",
                released.stream()
                        .flatMap(type -> ApiRules.breaks(type, getClass().getClassLoader()).stream())
                        .toList());
    }

    static void assertNone(String heading, List<String> differences) {
        assertThat(differences)
                .withFailMessage("%s:%n%s", heading, String.join("\n", differences))
                .isEmpty();
    }
}
