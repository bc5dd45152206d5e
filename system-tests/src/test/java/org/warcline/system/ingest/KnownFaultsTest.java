package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.netpreserve.jwarc.MessageHeaders;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** Ordinary inputs that broke other tools. The numbers are those of the list of known faults; 32 is in TextTest. */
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

    private MessageHeaders revisitOf(Rec first, Rec second) throws IOException {
        List<Line> lines = ingest(0, gzip(first), gzip(second));
        assertThat(lines).extracting(Line::isRevisit).containsExactly(false, true);
        assertThat(lines.get(1).digest()).isEqualTo(lines.get(0).digest());
        assertThat(shelf.get(B)).isEqualTo(BODY);
        return shelf.header(lines.get(1));
    }

    private static String arc(String url, int filedescLength) {
        return "filedesc://a.arc 0.0.0.0 20040101000000 text/plain " + filedescLength
                + "\n1 0 Test\nURL IP-address Archive-date Content-type Archive-length\n\n" + url
                + " 192.0.2.1 20040102030405 text/plain " + (Rec.OK + BODY).length() + "\n" + Rec.OK + BODY + "\n";
    }

    @Test
    void bracketsStayInTheRecordAndLeaveIndexAndReference() throws IOException {
        MessageHeaders revisit = revisitOf(
                original.with("WARC-Target-URI", "<" + A + ">"), duplicate.with("WARC-Target-URI", "<" + B + ">"));

        assertThat(shelf.cdx()).extracting(Line::url).containsExactly(A, B);
        assertThat(revisit.sole("WARC-Refers-To-Target-URI")).contains(A);
        assertThat(revisit.sole("WARC-Target-URI")).contains("<" + B + ">");
    }

    @Test
    void bareLineFeedsAreAcceptedAndAWrongLengthIsReportedByOffset() throws IOException {
        Rec first = original.version("WARC/0.18").ending("\n", "\n\n");
        String file =
                plain(first, duplicate.version("WARC/0.18").ending("\n", "\n\n").lengthOffBy(-40), first.at(5));

        assertThat(shelf.ingest(file).expect(3).out())
                .contains("offset " + first.text().length() + ": the header states");
        assertThat(shelf.cdx()).extracting(Line::isRevisit).containsExactly(false, true, false);
        assertThat(shelf.get(B)).isEqualTo(BODY);
        shelf.assertGivesBack(file);
    }

    @Test
    void aLengthOneTooLargeIsAWarningAndLaterOffsetsAreRight() throws IOException {
        List<Line> lines = ingest(0, gzip(original.lengthOffBy(1), duplicate));

        assertThat(shelf.findings()).containsExactly("irregular-trailer");
        assertThat(shelf.fetch(lines.get(1))).isEqualTo(duplicate.text());
    }

    @Test
    void aRecordWithALengthTooSmallIsFlaggedAndNeverAnOriginal() throws IOException {
        assertThat(ingest(3, gzip(original.lengthOffBy(-7), duplicate)))
                .hasSize(2)
                .noneMatch(Line::isRevisit);
        assertThat(shelf.findings()).containsExactly("wrong-length");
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
        List<Line> lines = ingest(0, arc(A + " 1 2", 65), gzip(Rec.response(B + " c", "other")));

        assertThat(lines)
                .extracting(Line::key, Line::url)
                .containsExactly(
                        tuple("org,example)/a%201%202", A + "%201%202"), tuple("org,example)/b%20c", B + "%20c"));
        assertThat(shelf.get(B + " c")).isEqualTo("other");
    }

    @Test
    void everyCountOfTheArcVersionBlockIsAccepted() throws IOException {
        assertThat(ingest(0, arc(A + 1, 60), arc(A + 2, 64), arc(A + 3, 65), arc(A + 4, 66), arc(A + 5, 70)))
                .hasSize(5)
                .allMatch(line -> line.timestamp().equals("20040102030405"));
        assertThat(shelf.findings()).isEmpty();
    }

    @Test
    void aRevisitKeepsItsOwnHeadByteForByte() throws IOException {
        String head = "HTTP/1.1 404 \u00e9\u00ff\r\nContent-Type : text/css\r\nX: \u0001\u0000\u00c3\r\n\r\n";
        revisitOf(
                Rec.response(A, head.replace("404", "200"), BODY),
                Rec.response(B, head, BODY).at(1));

        assertThat(shelf.cdx().get(0).mime()).isEqualTo("text/css");
        assertThat(shelf.fetch(shelf.cdx().get(1))).endsWith("\r\n\r\n" + head + "\r\n\r\n");
    }

    @Test
    void oddStatusLinesAreReadAndLeftAlone() throws IOException {
        Rec lowerCase = Rec.response(A, "http/1.1 200 ok\r\ncontent-type: text/html\r\n\r\n", "1");
        Rec overHttp2 = Rec.response(B, "HTTP/2 404\r\ncontent-type: text/html\r\n\r\n", "2");

        List<Line> lines = ingest(0, gzip(lowerCase, overHttp2));

        assertThat(lines)
                .extracting(Line::status, Line::mime)
                .containsExactly(tuple("200", "text/html"), tuple("404", "text/html"));
        assertThat(shelf.fetch(lines.get(0)) + shelf.fetch(lines.get(1))).isEqualTo(plain(lowerCase, overHttp2));
    }

    @Test
    void aBodyStoredDecodedIsTakenAsItIs() throws IOException {
        revisitOf(
                original,
                Rec.response(B, "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n\r\n", BODY)
                        .at(1));
    }

    @Test
    void equalContentInOtherChunksIsADuplicateAndItsDigestAKnownVariant() throws IOException {
        revisitOf(
                Rec.response(A, Rec.CHUNKED, chunked(BODY, 100))
                        .with("WARC-Payload-Digest", "sha1:" + sha1(chunked(BODY, 100))),
                Rec.response(B, Rec.CHUNKED, chunked(BODY, 333))
                        .with("WARC-Payload-Digest", "sha1:" + sha1(chunked(BODY, 333))));

        assertThat(shelf.findings()).containsExactly("chunked-digest", "chunked-digest");
    }

    @Test
    void aRevisitSpellsItsDigestAsItsOriginalDoes() throws IOException {
        MessageHeaders revisit = revisitOf(
                original.with("WARC-Payload-Digest", "sha1:" + hex("SHA-1", BODY)),
                duplicate.with("WARC-Payload-Digest", "sha256:" + hex("SHA-256", BODY)));

        assertThat(revisit.sole("WARC-Payload-Digest")).contains("sha1:" + hex("SHA-1", BODY));
        assertThat(shelf.cdx()).extracting(Line::digest).containsOnly(sha1(BODY));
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

    @Test
    void aRevisitWithAnotherAlgorithmIsResolvedByUriAndDate() throws IOException {
        assertResolves(Rec.revisit(B, SAME, Rec.OK)
                .with("WARC-Payload-Digest", "sha512:" + hex("SHA-512", BODY))
                .with("WARC-Refers-To-Target-URI", A)
                .with("WARC-Refers-To-Date", Rec.DATE));
    }

    @Test
    void aNotModifiedRevisitIsResolvedByUrlAndEarlierDate() throws IOException {
        assertResolves(Rec.revisit(A, "server-not-modified", "HTTP/1.1 304 Not Modified\r\n\r\n")
                .with("WARC-Payload-Digest", "sha1:" + sha1("")));
    }

    @Test
    void aRevisitWithNoDigestIsResolvedByUriAndDate() throws IOException {
        assertResolves(Rec.revisit(B, SAME, Rec.OK)
                .with("WARC-Refers-To-Target-URI", A)
                .with("WARC-Refers-To-Date", Rec.DATE));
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
        revisitOf(original, duplicate);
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
    void aRevisitNamesItsOriginalAndKeepsItsIdDateAndLinks() throws IOException {
        MessageHeaders revisit = revisitOf(
                original,
                duplicate
                        .version("WARC/1.1")
                        .with("WARC-Concurrent-To", "<urn:request>")
                        .with("WARC-Block-Digest", "sha1:" + sha1(duplicate.block())));

        assertThat(revisit.map())
                .containsOnlyKeys(
                        "WARC-Type",
                        "WARC-Record-ID",
                        "WARC-Date",
                        "WARC-Target-URI",
                        "WARC-Concurrent-To",
                        "Content-Type",
                        "Content-Length",
                        "WARC-Truncated",
                        "WARC-Profile",
                        "WARC-Refers-To",
                        "WARC-Refers-To-Target-URI",
                        "WARC-Refers-To-Date",
                        "WARC-Payload-Digest");
        assertThat(Stream.of(
                                "Record-ID",
                                "Date",
                                "Concurrent-To",
                                "Refers-To",
                                "Refers-To-Target-URI",
                                "Refers-To-Date",
                                "Payload-Digest",
                                "Profile")
                        .map(name -> revisit.sole("WARC-" + name).orElseThrow()))
                .containsExactly(
                        duplicate.id(),
                        "2024-03-05T10:16:00Z",
                        "<urn:request>",
                        original.id(),
                        A,
                        Rec.DATE,
                        "sha1:" + sha1(BODY),
                        "http://netpreserve.org/warc/1.1/revisit/" + SAME);
    }

    @Test
    void tinyPayloadsAndRedirectsStayWhole() throws IOException {
        Stream<Rec> twice = Stream.of(
                        Rec.response(A, ""),
                        Rec.response(A + 1, payload(1, 511)),
                        Rec.response(A + 2, "HTTP/1.1 301 Moved\r\n\r\n", BODY),
                        Rec.response(B, payload(1, 512)))
                .flatMap(record -> Stream.of(record, record.at(1)));

        assertThat(ingest(0, gzip(twice.toArray(Rec[]::new))))
                .hasSize(8)
                .filteredOn(Line::isRevisit)
                .extracting(Line::url)
                .containsExactly(B);
    }

    @Test
    void aDuplicateWithItsOriginalsKeyAndSecondStaysWholeAndBothAreListed() throws IOException {
        assertThat(ingest(0, gzip(original), gzip(Rec.response("https://www.example.org/a", BODY))))
                .hasSize(2)
                .noneMatch(Line::isRevisit);
    }

    @Test
    void eachOfManyRevisitsNamesItsOriginalExactly() throws IOException {
        List<Line> lines = ingest(
                0,
                gzip(IntStream.rangeClosed(0, 310)
                        .mapToObj(second -> Rec.response(A, BODY).at(second))
                        .toArray(Rec[]::new)));

        assertThat(lines).filteredOn(line -> !line.isRevisit()).containsExactly(lines.get(0));
        assertThat(shelf.header(lines.get(310)).sole("WARC-Refers-To-Date")).contains(Rec.DATE);
    }

    @Test
    void aDuplicateIsNotGivenUpForAnOriginalThatHasBeenOverwritten() throws IOException {
        ingest(0, gzip(original));
        Path stored = shelf.files("warcs").get(0);
        Files.write(stored, bytes(flip(read(stored), 300)));

        shelf.ingest(gzip(duplicate)).ok();
        shelf.ingest(gzip(Rec.response(B + "c", BODY))).ok();

        assertThat(shelf.cdx()).extracting(Line::isRevisit).startsWith(false, false);
        assertThat(shelf.get(B) + shelf.get(B + "c")).isEqualTo(BODY + BODY);
        assertThat(shelf.files("warcs")).hasSize(3);
        assertThat(shelf.run("verify").expect(3).out().lines().filter(line -> line.contains("warcs/")))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("changed: " + shelf.name() + "/warcs/" + stored.getFileName()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2019-11-18T12:56:03.352903999Z", "2016-01", "2016-01-02T03:04Z"})
    void theOriginalsDateIsCopiedAsItIsWritten(String date) throws IOException {
        assertThat(revisitOf(original.version("WARC/1.1").with("WARC-Date", date), duplicate)
                        .sole("WARC-Refers-To-Date"))
                .contains(date);
    }

    @Test
    void aBrokenRequestBodyAffectsOnlyItsOwnKey() throws IOException {
        String form = "Content-Type: application/x-www-form-urlencoded\r\n";
        List<Line> lines = ingest(
                0,
                gzip(
                        Rec.request("POST", A + 1, form, "q=%zz"),
                        Rec.response(A + 1, BODY),
                        Rec.response(A + 2, BODY),
                        Rec.request("POST", A + 2, "Content-Type: multipart/form-data\r\n", "hi"),
                        Rec.request("POST", A + 3, form, "\u00ff"),
                        Rec.response(A + 3, BODY),
                        duplicate));

        assertThat(lines)
                .noneMatch(Line::isRevisit)
                .extracting(Line::key)
                .containsExactly(
                        "org,example)/a1?__wb_method=post&q=%25zz",
                        "org,example)/a2?__wb_method=post&__wb_post_data=agk=",
                        "org,example)/a3?__wb_method=post&__wb_post_data=/w==",
                        "org,example)/b");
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

    @Test
    void oneStreamOrEmptyMembersGiveOneMemberForEachRecord() throws IOException {
        List<Rec> records = IntStream.range(0, 4)
                .mapToObj(i -> Rec.response(A + i, "body " + i))
                .toList();

        List<Line> lines = ingest(
                0,
                gzip(plain(records.get(0), records.get(1))),
                gzip("") + gzip(records.get(2)) + gzip("") + gzip("") + gzip(records.get(3)));

        for (int i = 0; i < 4; i++) {
            assertThat(shelf.fetch(lines.get(i))).isEqualTo(records.get(i).text());
        }
        assertThat(shelf.files("originals")).isEmpty();
    }
}
