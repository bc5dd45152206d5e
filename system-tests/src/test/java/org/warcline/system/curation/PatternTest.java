package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.uncompressed;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.archive.takedown.Takedown;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

class PatternTest {
    private static final String TYPED = "shop.example.org:8080/x";

    private Shelf shelf;

    @BeforeEach
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        shelf.ingest(gzip(
                        Rec.response("http://" + TYPED, "on its port"),
                        Rec.response("http://shop.example.org/x", "another")))
                .ok();
    }

    @Test
    void aHostWithAPortNeedsNoSchemeAnywhere() throws IOException {
        assertThat(shelf.get(TYPED)).isEqualTo("on its port");
        assertThat(shelf.run("cdx", "shop.example.org:8080/*").ok().out()).hasLineCount(1);
        shelf.run("annotate", "--url", TYPED, "--title", "A shop").ok();
        for (String url : List.of(
                shelf.route("cdx") + "?url=" + TYPED,
                shelf.route("cdx") + "?q=type:urlquery+url:" + TYPED,
                shelf.route("web") + "/timemap/link/" + TYPED,
                shelf.route("console") + "/timeline?url=" + TYPED,
                shelf.route("api/collections") + "/export?url=" + TYPED)) {
            assertThat(uncompressed(Http.get(url).body())).as(url).contains("http://" + TYPED);
        }

        JsonNode blocks = shelf.run("block", "--url", TYPED, "--reason", "A complaint", "--json")
                .ok()
                .json();
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly("http://shop.example.org/x");
        assertThat(blocks.at("/0/matches").asInt()).isOne();
        assertThat(shelf.run("block", "--url", "example.org/typo", "--reason", "A complaint")
                        .ok()
                        .out())
                .contains("matches no capture");
        shelf.run("unblock", "--url", TYPED, "--reason", "Withdrawn").ok();
        assertThat(shelf.run("erase", "--url", TYPED, "--reason", "A court order")
                        .ok()
                        .out())
                .contains("would erase 1 capture");
    }

    @Test
    void storedBlocksHoldAndCanBeLiftedWhateverTheirPatterns() throws IOException {
        List<String> stored = List.of(TYPED, "example.com/*/a");
        for (String pattern : stored) {
            shelf.holdings()
                    .log()
                    .order(new Takedown(Takedown.BLOCK, pattern, "", "", "A complaint", "The registrar", null, null));
        }
        assertThat(shelf.run("block", "--list").ok().out()).contains("2 blocks");
        assertThat(shelf.cdx()).hasSize(1);

        stored.forEach(pattern ->
                shelf.run("unblock", "--url", pattern, "--reason", "Withdrawn").ok());
        assertThat(shelf.cdx()).hasSize(2);
    }

    @Test
    void aPatternThatOneCommandRefusesIsRefusedEverywhere() throws IOException {
        String pattern = "*.example.org/print/*";
        String advice = "can have * only at its end";
        for (Run run : List.of(
                shelf.run("export", "--url", pattern, "--to", shelf.inputs().resolve("all.warc.gz")),
                shelf.run("erase", "--url", pattern, "--reason", "x"),
                shelf.run("block", "--url", pattern, "--reason", "x"),
                shelf.run("cdx", pattern))) {
            assertThat(run.expect(2).err()).contains(advice);
        }
        for (String route : List.of(
                shelf.route("api/collections") + "/export", shelf.route("cdx"), shelf.route("console") + "/timeline")) {
            Http reply = Http.get(route + "?url=" + pattern);
            assertThat(reply.status()).as(route).isEqualTo(400);
            assertThat(reply.body()).contains(advice);
        }
    }
}
