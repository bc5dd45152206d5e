package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/**
 * How the index and replay treat ordinary inputs that broke other tools. What is stored for such inputs is tested beside
 * the writer, in dedupe-service.
 */
class KnownFaultsTest {
    private static final String A = "http://example.org/a";
    private static final String B = "http://example.org/b";
    private static final String BODY = payload(1, 1500);
    private static final String SAME = "identical-payload-digest";

    private final Rec original = Rec.response(A, BODY);
    private final Rec duplicate = Rec.response(B, BODY).at(60);
    private Shelf shelf;

    @BeforeEach
    void newCollection() throws IOException {
        shelf = Server.shared().newCollection();
    }

    /** Ingests the files, proves that they come back, and returns the index. */
    private List<Line> ingest(int exit, String... files) throws IOException {
        shelf.ingest(files).expect(exit);
        shelf.assertGivesBack(files);
        return shelf.cdx();
    }

    private static String arc(String url) {
        return "filedesc://a.arc 0.0.0.0 20040101000000 text/plain 65\n1 0 Test\nURL IP-address Archive-date Content-type Archive-length\n\n"
                + url + " 192.0.2.1 20040102030405 text/plain " + (Rec.OK + BODY).length() + "\n" + Rec.OK + BODY
                + "\n";
    }

    static Stream<Arguments> oddPairs() {
        Rec first = Rec.response(A, BODY);
        Rec second = Rec.response(B, BODY).at(60);
        String oddHead = "HTTP/1.1 404 \u00e9\u00ff\r\nContent-Type : text/css\r\nX: \u0001\u0000\u00c3\r\n\r\n";
        String falseCodings = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n\r\n";
        return Stream.of(
                Arguments.of(
                        "brackets",
                        first.with("WARC-Target-URI", "<" + A + ">"),
                        second.with("WARC-Target-URI", "<" + B + ">")),
                Arguments.of(
                        "an odd HTTP head",
                        first,
                        Rec.response(B, oddHead, BODY).at(1)),
                Arguments.of(
                        "a body stored decoded",
                        first,
                        Rec.response(B, falseCodings, BODY).at(1)),
                Arguments.of("other chunks", inChunks(A, 100), inChunks(B, 333)),
                Arguments.of(
                        "other spellings of the digest",
                        first.with("WARC-Payload-Digest", "sha1:" + hex("SHA-1", BODY)),
                        second.with("WARC-Payload-Digest", "sha256:" + hex("SHA-256", BODY))),
                Arguments.of("a date without a day", first.version("WARC/1.1").with("WARC-Date", "2016-01"), second));
    }

    private static Rec inChunks(String url, int size) {
        return Rec.response(url, Rec.CHUNKED, chunked(BODY, size))
                .with("WARC-Payload-Digest", "sha1:" + sha1(chunked(BODY, size)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("oddPairs")
    void anOddDuplicateIsListedWithItsOriginalsDigestAndReplayed(String oddity, Rec first, Rec second)
            throws IOException {
        List<Line> lines = ingest(0, gzip(first), gzip(second));

        assertThat(lines).extracting(Line::url, Line::isRevisit).containsExactly(tuple(A, false), tuple(B, true));
        assertThat(lines.get(1).digest()).isEqualTo(lines.get(0).digest());
        assertThat(shelf.get(B)).isEqualTo(BODY);
    }

    @Test
    void aCutFileFailsVisiblyAndSaysHowFarItIsGood() throws IOException {
        Run run = shelf.ingest(original.text() + duplicate.text().substring(0, 1000))
                .expect(3);

        assertThat(run.out()).contains("damage: ", "offset " + original.text().length() + ": the record stops after");
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(A);
    }

    @Test
    void spacesInUrlsAreEscapedInTheIndex() throws IOException {
        List<Line> lines = ingest(0, arc(A + " 1 2"), gzip(Rec.response(B + " c", "other")));

        assertThat(lines)
                .extracting(Line::key, Line::url)
                .containsExactly(
                        tuple("org,example)/a%201%202", A + "%201%202"), tuple("org,example)/b%20c", B + "%20c"));
        assertThat(shelf.get(B + " c")).isEqualTo("other");
    }

    private void assertResolves(Rec revisit) throws IOException {
        Rec otherVersion = Rec.response(A, "a later version").at(3600);
        List<Line> lines = ingest(
                0, gzip(original.with("WARC-Payload-Digest", "sha1:" + sha1(BODY)), revisit.at(60), otherVersion));

        assertThat(shelf.findings()).isEmpty();
        assertThat(lines).filteredOn(Line::isRevisit).extracting(Line::digest).containsExactly(sha1(BODY));
        assertThat(shelf.get(revisit.get("WARC-Target-URI"), "--at", "20240305101600"))
                .isEqualTo(BODY);
    }

    static Stream<Arguments> revisitsWithoutAUsableDigest() {
        Rec named = Rec.revisit(B, SAME, Rec.OK)
                .with("WARC-Refers-To-Target-URI", A)
                .with("WARC-Refers-To-Date", Rec.DATE);
        return Stream.of(
                Arguments.of("no digest", named),
                Arguments.of("another algorithm", named.with("WARC-Payload-Digest", "sha512:" + hex("SHA-512", BODY))),
                Arguments.of(
                        "not modified",
                        Rec.revisit(A, "server-not-modified", "HTTP/1.1 304 Not Modified\r\n\r\n")
                                .with("WARC-Payload-Digest", "sha1:" + sha1(""))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("revisitsWithoutAUsableDigest")
    void aRevisitWithoutAUsableDigestIsResolvedByUrlAndDate(String kind, Rec revisit) throws IOException {
        assertResolves(revisit);
    }

    @Test
    void aRevisitsDigestIsCheckedAgainstItsOriginalAndNotItsOwnBlock() throws IOException {
        Rec revisit = Rec.revisit(B, "uri-agnostic-" + SAME, Rec.OK).with("WARC-Payload-Digest", "sha1:" + sha1(BODY));
        assertResolves(revisit);

        shelf.ingest(gzip(revisit.with("WARC-Payload-Digest", "sha1:" + sha1("other"))
                        .with("WARC-Refers-To-Target-URI", A)
                        .with("WARC-Refers-To-Date", Rec.DATE)))
                .ok();
        assertThat(shelf.findings()).containsExactly("unresolved-revisit");
    }

    @Test
    void revisitsPassThroughAndAreNeverReferredTo() throws IOException {
        ingest(0, gzip(original), gzip(duplicate));
        String ownOutput =
                read(shelf.folder().resolve("warcs").resolve(shelf.cdx().get(1).file()));
        shelf = Server.shared().newCollection();

        assertThat(shelf.ingest(ownOutput).ok().out()).contains("no original for the revisit of " + B);
        assertThat(read(shelf.files("warcs").get(0))).isEqualTo(ownOutput);
        assertThat(shelf.run("get", B).expect(1).err()).contains("original is missing");

        List<Line> lines = ingest(0, gzip(original, Rec.response(B + "c", BODY)));
        assertThat(shelf.header(lines.get(2)).sole("WARC-Refers-To")).contains(original.id());
        assertThat(shelf.findings()).isEmpty();
        assertThat(shelf.get(B)).isEqualTo(BODY);
    }

    @Test
    void aDuplicateWithItsOriginalsKeyAndSecondStaysWholeAndBothAreListed() throws IOException {
        assertThat(ingest(0, gzip(original), gzip(Rec.response("https://www.example.org/a", BODY))))
                .hasSize(2)
                .noneMatch(Line::isRevisit);
    }

    @Test
    void noFieldOfTheIndexTakesWhatDoesNotBelongInIt() throws IOException {
        Rec markup = Rec.response(A + "\t\"<b>", "HTTP/1.1 <html> 200\r\nContent-Type: <b> x/y\r\n\r\n", "body");

        assertThat(ingest(0, gzip(markup)))
                .extracting(Line::url, Line::status, Line::mime)
                .containsExactly(tuple(A + "%09\"<b>", "-", "unk"));
        assertThat(Json.MAPPER
                        .readTree(shelf.run("cdx", "--cdxj").out().split(" ", 3)[2])
                        .get("url")
                        .asText())
                .isEqualTo(A + "%09\"<b>");
    }
}
