package org.warcline.system.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Wait;

class ReportTest {
    @Test
    void theTotalsAreThoseOfStatusAndATitleStaysText() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.run("collections", "--title", "=SUM(A1), the coast").ok();
        shelf.run("ingest", Project.SAMPLES).ok();
        shelf.run("block", "--url=example.org/a", "--reason=A complaint").ok();
        shelf.erase("harbour.example.org/tides.html");

        Wait.until("the report agrees with status", () -> {
            ObjectNode status =
                    (ObjectNode) shelf.run("status", "--json").json().get("totals");
            JsonNode total = shelf.run("report", "--json").json().at("/0/total");
            return status.get("onDisk").equals(total.get("onDisk"))
                    && status.without(List.of("onDisk", "parts")).equals(total.get("totals"));
        });
        JsonNode report = shelf.run("report", "--json").json().get(0);
        assertThat(report.at("/total/takedowns").toString())
                .isEqualTo("{\"blocks\":1,\"erasures\":1,\"withdrawals\":0}");
        assertThat(report.at("/total/formats"))
                .isEqualTo(shelf.run("status", "--json").json().get("formats"));
        assertThat(shelf.run("report", "--csv").ok().out())
                .contains(
                        ",\"'=SUM(A1), the coast\","
                                + report.at("/months/0/month").asText() + ",",
                        "text/html: ");
        assertThat(shelf.run("report").ok().out()).contains("Total", "payloads by format: ");
        assertThat(shelf.run("report", "--until=2020", "--json").json().at("/0/months"))
                .isEmpty();
        assertThat(shelf.run("report", "--until=2020-13").expect(2).err()).contains("--until");
        assertThat(shelf.run("report", "--from=2026", "--until=2020").err()).contains("must not be before");
        assertThat(Http.get(shelf.route("console") + "/report").body()).contains("<rect class=\"stored\"", "Total");

        shelf.holdings().store().put(ArchiveLayout.FIXITY_TALLY + "/000000000001.json", Octs.bytes("{\"months"));
        Run lacking = shelf.run("report", "--json").expect(3);
        assertThat(lacking.err()).contains("leave out the fixity checks", ArchiveLayout.FIXITY_TALLY);
        assertThat(lacking.json().at("/0/total/takedowns")).isEqualTo(report.at("/total/takedowns"));
        assertThat(Http.get(shelf.route("console") + "/report").body()).contains("leave out the fixity checks");
        shelf.holdings().store().delete(ArchiveLayout.FIXITY_TALLY + "/000000000001.json");
    }
}
