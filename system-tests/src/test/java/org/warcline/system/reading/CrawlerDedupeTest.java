package org.warcline.system.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** The requests are those of gowarc's dedupe.go. */
class CrawlerDedupeTest {
    private static final String PAYLOAD = Octs.payload(3, 2000);

    @Test
    void zenoIsOfferedOnlyAFullRecordThatIsThereAndNotBlocked() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        String byDigest =
                shelf.route("dedupe") + "/api/records/" + Octs.sha1(PAYLOAD) + "?uri=http://example.org/a?b=1";
        String byUrl = shelf.route("dedupe") + "/web/timemap/cdx?url=http%3A%2F%2Fexample.org%2Fa&limit=-1";
        Wait.until(
                "the index is ready, and has nothing to offer",
                () -> Http.get(byDigest).status() == 404);
        Rec original = Rec.response("http://example.org/a", PAYLOAD);
        shelf.ingest(Octs.gzip(
                        original, Rec.response("http://example.org/a", PAYLOAD).at(60)))
                .ok();

        assertThat(Http.get(byDigest).json().toString())
                .isEqualTo("{\"id\":\"%s\",\"uri\":\"http://example.org/a\",\"date\":20240305101500}"
                        .formatted(original.id()));
        assertThat(Line.parse(Http.get(byUrl).body().strip()))
                .extracting(Line::timestamp, Line::isRevisit, Line::digest)
                .containsExactly("20240305101500", false, Octs.sha1(PAYLOAD));

        Path stored = shelf.files("warcs").get(0);
        String sound = Octs.read(stored);
        Files.write(stored, Octs.bytes(Octs.flip(sound, 200)));
        assertThat(Http.get(byDigest).status()).isEqualTo(404);
        Files.write(stored, Octs.bytes(sound.substring(0, 200)));
        assertThat(Http.get(byDigest).status()).isEqualTo(404);
        Files.write(stored, Octs.bytes(sound));
        shelf.run("block", "--url=example.org/a", "--reason=A complaint").ok();
        assertThat(Http.get(byDigest).status()).isEqualTo(404);
        assertThat(Http.get(byUrl).body()).isEmpty();
    }
}
