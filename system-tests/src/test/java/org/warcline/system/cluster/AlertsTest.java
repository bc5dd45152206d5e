package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Helm;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Programs;
import org.yaml.snakeyaml.Yaml;

/** The chart's alerts and the dashboard's queries, as Prometheus's own tool reads them. */
@Tag("slow")
class AlertsTest {
    private static final String OURS = "namespace=\"default\",service=\"warcline-index\"";

    @TempDir
    Path folder;

    private void promtool(String verb, Object content) throws IOException {
        Path file = Files.writeString(folder.resolve(verb + ".yaml"), content.toString());
        Run.ofProgram(Programs.require("promtool"), verb, "rules", file).ok();
    }

    @Test
    void aConcernRaisesItsAlertOnceForAllReplicasAndOnlyAfterAnHour() throws IOException {
        JsonNode rules = new Helm(folder)
                .render("--values", Helm.CHART.resolve("ci/everything-values.yaml"))
                .get("PrometheusRule/warcline");
        promtool("check", rules.get("spec"));

        promtool("test", """
                rule_files: [check.yaml]
                tests:
                  - interval: 1m
                    input_series:
                      - {series: 'warcline_concerns{%1$s,pod="0",collection="news"}', values: 1x90}
                      - {series: 'warcline_concerns{%1$s,pod="1",collection="news"}', values: 1x90}
                      - {series: 'warcline_concerns{%1$s,pod="0",collection="sound"}', values: 0x90}
                    alert_rule_test:
                      - {alertname: WarclineUnattended, eval_time: 50m}
                      - alertname: WarclineUnattended
                        eval_time: 70m
                        exp_alerts:
                          - exp_labels: {severity: warning, collection: news}
                            exp_annotations: {summary: Something in the collection news has needed a person for an hour}
                """.formatted(OURS));
    }

    @Test
    void everyQueryOfTheDashboardIsValid() throws IOException {
        List<Map<String, String>> queries =
                Json.MAPPER
                        .readTree(Helm.CHART.resolve("files/dashboard.json").toFile())
                        .findValuesAsText("expr")
                        .stream()
                        .map(query -> Map.of("record", "panel", "expr", query))
                        .toList();

        assertThat(queries).isNotEmpty();
        promtool("check", new Yaml().dump(Map.of("groups", List.of(Map.of("name", "dashboard", "rules", queries)))));
    }
}
