package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** What other tools have written refers to a record in many ways. Each must outlast its erasure, or go with it. */
class EraseLinksTest {
    private static final String GONE = "http://example.org/gone";
    private static final String KEPT = "http://example.org/kept";
    private static final String BODY = payload(1, 900);
    private static final String SECRET = payload(2, 900);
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

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTwoCapturesInOneSecondARevisitGetsThatWithItsDigest(boolean secretFirst) throws IOException {
        Rec lender = Rec.response(GONE, BODY);
        Rec twin = Rec.response(GONE, SECRET);
        shelf.ingest(gzip(
                        secretFirst ? twin : lender,
                        secretFirst ? lender : twin,
                        revisitOf(KEPT, GONE, BODY).at(60)))
                .ok();

        shelf.erase(GONE);

        assertThat(shelf.get(KEPT)).isEqualTo(BODY);
        assertThat(shelf.filesWith(SECRET)).isEmpty();
        shelf.run("verify").ok();
    }

    @Test
    void aRevisitOfASegmentedRecordGetsAllOfItsSegments() throws IOException {
        Rec first = Rec.response(GONE, BODY.substring(0, 400))
                .with("WARC-Segment-Number", 1)
                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY));
        Rec rest = Rec.of("continuation", GONE, "application/octet-stream", BODY.substring(400))
                .with("WARC-Segment-Origin-ID", first.id())
                .with("WARC-Segment-Number", 2)
                .with("WARC-Segment-Total-Length", Rec.OK.length() + BODY.length());
        shelf.ingest(gzip(first), gzip(rest), gzip(revisitOf(KEPT, GONE, BODY).at(60)))
                .ok();

        shelf.erase(GONE);

        assertThat(shelf.get(KEPT)).isEqualTo(BODY);
        assertThat(shelf.filesWith("WARC-Type: continuation")).isEmpty();
        shelf.run("verify").ok();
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

    @Test
    void aSubmittedConversionGoesWithItsCaptureThoughItWasMadeOutsideThePeriod() throws IOException {
        Rec capture = Rec.response(GONE, BODY);
        Rec conversion = Rec.of("conversion", GONE, "text/plain", SECRET)
                .with("WARC-Refers-To", capture.id())
                .at(400 * 86_400);
        shelf.ingest(gzip(capture, Rec.response(KEPT, "kept")), gzip(conversion))
                .ok();

        shelf.run("erase", "--url", GONE, "--until", "2024", "--reason", "A court order", "--yes")
                .ok();

        assertThat(shelf.filesWith(SECRET)).isEmpty();
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(KEPT);
        shelf.run("verify").ok();
    }
}
