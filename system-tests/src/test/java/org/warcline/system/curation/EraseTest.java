package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.uncompressed;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Derivatives;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

class EraseTest {
    private static final String SHARED = "Shared words " + payload(1, 2000);
    private static final String SECRET = "Confidential words " + payload(2, 2000);
    private final Rec secret = Rec.response("http://example.org/private/b", SECRET);
    private final String losing = gzip(
            Rec.warcinfo(),
            Rec.response("http://example.org/private/a", SHARED).with("WARC-Payload-Digest", "sha1:" + sha1(SHARED)),
            Rec.request("GET", "http://example.org/private/b", "Cookie: crumb\r\n", "")
                    .with("WARC-Concurrent-To", secret.id()),
            secret,
            Rec.response("http://example.org/neighbour", "next door"));
    private final String borrowing = gzip(
            Rec.response("http://example.org/one", SHARED),
            Rec.response("http://example.org/two", SHARED),
            Rec.revisit("http://example.org/theirs", "identical-payload-digest", Rec.OK)
                    .with("WARC-Payload-Digest", "sha1:" + sha1(SHARED))
                    .with("WARC-Refers-To-Target-URI", "http://example.org/private/a")
                    .with("WARC-Refers-To-Date", Rec.DATE));
    private Shelf shelf;

    @BeforeEach
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        shelf.run("collections", "--keep-originals").ok();
        shelf.run("ingest", shelf.save(losing).get(0)).ok();
        shelf.run("collections", "--no-keep-originals").ok();
        shelf.run("ingest", shelf.save(borrowing).get(0)).ok();
    }

    private JsonNode search(String word) throws IOException {
        return Http.get(shelf.server().url() + "/api/search?collection=" + shelf.name() + "&q=" + word)
                .json();
    }

    @Test
    void aPreviewSaysWhatGoesAndChangesNothing() throws IOException {
        Map<String, String> before = shelf.contents();

        assertThat(shelf.run("erase", "--url", "example.org/private/*", "--reason", "A court order")
                        .ok()
                        .out())
                .contains(
                        "would erase 2 captures, in 3 records",
                        "20240305101500 http://example.org/private/b",
                        "3 other captures",
                        "originals/",
                        "cannot purge",
                        "Add --yes");
        assertThat(shelf.contents()).isEqualTo(before);
    }

    @Test
    void theRecordsLeaveEveryFileAndWhatBorrowedFromThemStaysWhole() throws IOException {
        shelf.run("annotate", "--url", "http://example.org/private/b", "--title", "Telltale")
                .ok();

        shelf.erase("example.org/private/*");

        assertThat(shelf.contents().values())
                .noneMatch(content -> Stream.of(payload(2, 2000), "Confidential", "crumb", "Telltale")
                        .anyMatch(content::contains));
        assertThat(shelf.files("originals")).isEmpty();
        assertThat(shelf.cdx())
                .extracting(line -> line.url().replace("http://example.org/", ""), Line::isRevisit)
                .containsExactly(
                        tuple("neighbour", false), tuple("one", false), tuple("theirs", true), tuple("two", true));
        assertThat(shelf.cdx().subList(2, 4))
                .allSatisfy(line -> assertThat(shelf.header(line).sole("WARC-Refers-To-Target-URI"))
                        .contains("http://example.org/one"));
        assertThat(Stream.of("one", "two", "theirs"))
                .allMatch(name -> shelf.get("http://example.org/" + name).equals(SHARED));
        assertThat(Stream.of("confidential", "telltale", "shared")
                        .map(word -> assertDoesNotThrow(() -> search(word))
                                .get("total")
                                .asInt()))
                .containsExactly(0, 0, 1);
        assertThat(Derivatives.of(shelf).conversions("http://example.org/one")).hasSize(1);
        assertThat(Derivatives.of(shelf).provenance())
                .filteredOn(event -> event.text().contains(">deletion</eventType>"))
                .singleElement()
                .extracting(Derivatives.Item::text)
                .asString()
                .contains("The registrar", "A court order");
        shelf.run("verify").ok();
        assertThat(shelf.run("status").ok().out()).contains(" redacted ");
        Path restored = shelf.inputs().resolve("restored");
        assertThat(shelf.run("restore", "--to", restored).expect(3).err())
                .contains("3 of its records have been erased");
        Http refused = Http.get(shelf.route("api/collections") + "/restore/" + hex("SHA-256", losing));
        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.body()).contains("3 of its records have been erased", "export");
        assertThat(uncompressed(
                        read(restored.resolve(shelf.save(borrowing).get(0).getFileName()))))
                .isEqualTo(uncompressed(borrowing));
    }

    @Test
    void neitherASecondDeliveryNorARebuildBringsItBack() throws IOException {
        shelf.erase("example.org/private/*");
        List<Line> lines = shelf.cdx();

        shelf.ingest(losing).ok();
        assertThat(shelf.ingest(uncompressed(losing)).err()).contains("would bring them back");
        shelf.run("rebuild").ok();

        assertThat(shelf.cdx()).isEqualTo(lines);
        assertThat(shelf.filesWith("Confidential")).isEmpty();
        shelf.ingest(gzip(Rec.response("http://example.org/anew", SECRET))).ok();
        assertThat(shelf.get("http://example.org/anew")).isEqualTo(SECRET);
        shelf.run("verify").ok();
    }
}
