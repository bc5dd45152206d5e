package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** Replay follows a crawler's revisit that an erasure has changed. ErasureJobTest has the other kinds of link. */
class EraseLinksTest {
    private static final String KEPT = "http://example.org/kept";
    private static final String BODY = payload(1, 900);
    private Shelf shelf;

    @BeforeEach
    void begin() throws IOException {
        shelf = Server.shared().newCollection();
    }

    private static Rec revisitOf(String url, String original, String body) {
        return Rec.revisit(url, "identical-payload-digest", Rec.OK)
                .with("WARC-Payload-Digest", "sha1:" + sha1(body))
                .with("WARC-Refers-To-Target-URI", original)
                .with("WARC-Refers-To-Date", Rec.DATE);
    }

    @Test
    void aNotModifiedThatLeadsThroughAnErasedRevisitStillFindsTheBody() throws IOException {
        String home = "http://example.org/home";
        Rec between = revisitOf(KEPT, home, BODY).at(86_400);
        Rec unchanged = Rec.revisit(KEPT, "server-not-modified", "HTTP/1.1 304 Not Modified\r\n\r\n")
                .at(2 * 86_400);
        shelf.ingest(gzip(Rec.response(home, BODY), between, unchanged)).ok();
        assertThat(shelf.get(KEPT)).isEqualTo(BODY);

        shelf.run("erase", "--url", KEPT, "--until", "2024-03-06", "--reason", "A court order", "--yes")
                .ok();

        assertThat(shelf.cdx()).extracting(Line::timestamp).containsExactly("20240305101500", "20240307101500");
        assertThat(shelf.get(KEPT)).isEqualTo(BODY);
        shelf.run("verify").ok();
    }
}
