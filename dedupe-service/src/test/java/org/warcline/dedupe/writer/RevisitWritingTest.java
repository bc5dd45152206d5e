package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.netpreserve.jwarc.MessageHeaders;
import org.warcline.archive.receipt.Accepted;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.fixture.Rec;

/** Which records become revisits, and what those say. Most of these inputs have broken other tools. */
class RevisitWritingTest {
    private static final String A = "http://example.org/a";
    private static final String B = "http://example.org/b";
    private static final String BODY = payload(1, 1500);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final Rec original = Rec.response(A, BODY);
    private final Rec duplicate = Rec.response(B, BODY).at(60);

    private Accepted ingestAndRestore(String file) throws IOException {
        Accepted submission = archive.ingest(file);
        archive.assertRestores(file);
        return submission;
    }

    /** Ingests each record in a file of its own, and returns the submission whose record has become a revisit. */
    private Accepted deduplicate(Rec first, Rec second) throws IOException {
        Accepted earlier = ingestAndRestore(gzip(first));
        Accepted later = ingestAndRestore(gzip(second));
        assertThat(archive.duplicates(earlier)).isEmpty();
        assertThat(archive.duplicates(later)).containsExactly(0);
        assertThat(archive.rows(later).get(0).revisit().original().indexDigest())
                .isEqualTo(capture(earlier).digest());
        assertThat(archive.body(later, 0)).isEqualTo(BODY);
        return later;
    }

    private Capture capture(Accepted submission) throws IOException {
        return archive.rows(submission).get(0).facts().capture();
    }

    private List<String> findings() throws IOException {
        return archive.holdings().receipts().all().stream()
                .flatMap(receipt -> receipt.accepted().findings().listed().stream())
                .map(Finding::code)
                .toList();
    }

    @Test
    void bracketsStayInTheRecordAndLeaveTheReference() throws IOException {
        Accepted later = deduplicate(
                original.with("WARC-Target-URI", "<" + A + ">"), duplicate.with("WARC-Target-URI", "<" + B + ">"));

        assertThat(archive.rows(later).get(0).facts().url()).isEqualTo(B);
        assertThat(archive.header(later, 0).sole("WARC-Refers-To-Target-URI")).contains(A);
        assertThat(archive.header(later, 0).sole("WARC-Target-URI")).contains("<" + B + ">");
    }

    @Test
    void aRevisitKeepsItsOwnHeadByteForByte() throws IOException {
        String head = "HTTP/1.1 404 \u00e9\u00ff\r\nContent-Type : text/css\r\nX: \u0001\u0000\u00c3\r\n\r\n";

        Accepted later = deduplicate(
                Rec.response(A, head.replace("404", "200"), BODY),
                Rec.response(B, head, BODY).at(1));

        assertThat(capture(later).mime()).isEqualTo("text/css");
        assertThat(archive.record(later, 0)).endsWith("\r\n\r\n" + head + "\r\n\r\n");
    }

    @Test
    void aBodyStoredDecodedIsTakenAsItIs() throws IOException {
        String head = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n\r\n";

        Accepted later = deduplicate(original, Rec.response(B, head, BODY).at(1));

        assertThat(archive.record(later, 0)).endsWith(head + "\r\n\r\n");
    }

    @Test
    void equalContentInOtherChunksIsADuplicateAndItsDigestAKnownVariant() throws IOException {
        deduplicate(
                Rec.response(A, Rec.CHUNKED, chunked(BODY, 100))
                        .with("WARC-Payload-Digest", "sha1:" + sha1(chunked(BODY, 100))),
                Rec.response(B, Rec.CHUNKED, chunked(BODY, 333))
                        .with("WARC-Payload-Digest", "sha1:" + sha1(chunked(BODY, 333))));

        assertThat(findings()).containsExactly("chunked-digest", "chunked-digest");
    }

    @Test
    void aRevisitSpellsItsDigestAsItsOriginalDoes() throws IOException {
        Accepted later = deduplicate(
                original.with("WARC-Payload-Digest", "sha1:" + hex("SHA-1", BODY)),
                duplicate.with("WARC-Payload-Digest", "sha256:" + hex("SHA-256", BODY)));

        assertThat(archive.header(later, 0).sole("WARC-Payload-Digest")).contains("sha1:" + hex("SHA-1", BODY));
        assertThat(archive.rows(later).get(0).revisit().original().indexDigest())
                .isEqualTo(sha1(BODY));
    }

    @Test
    void aRevisitNamesItsOriginalAndKeepsItsIdDateAndLinks() throws IOException {
        Accepted later = deduplicate(
                original,
                duplicate
                        .version("WARC/1.1")
                        .with("WARC-Concurrent-To", "<urn:request>")
                        .with("WARC-Block-Digest", "sha1:" + sha1(duplicate.block())));

        MessageHeaders revisit = archive.header(later, 0);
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
                        "http://netpreserve.org/warc/1.1/revisit/identical-payload-digest");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2019-11-18T12:56:03.352903999Z", "2016-01", "2016-01-02T03:04Z"})
    void theOriginalsDateIsCopiedAsItIsWritten(String date) throws IOException {
        Accepted later = deduplicate(original.version("WARC/1.1").with("WARC-Date", date), duplicate);

        assertThat(archive.header(later, 0).sole("WARC-Refers-To-Date")).contains(date);
    }

    @Test
    void tinyPayloadsAndRedirectsStayWhole() throws IOException {
        Stream<Rec> twice = Stream.of(
                        Rec.response(A, ""),
                        Rec.response(A + 1, payload(1, 511)),
                        Rec.response(A + 2, "HTTP/1.1 301 Moved\r\n\r\n", BODY),
                        Rec.response(B, payload(1, 512)))
                .flatMap(record -> Stream.of(record, record.at(1)));

        Accepted submission = ingestAndRestore(gzip(twice.toArray(Rec[]::new)));

        assertThat(archive.copy(submission).captures()).isEqualTo(8);
        assertThat(archive.duplicates(submission)).containsExactly(7);
    }

    @Test
    void eachOfManyRevisitsNamesItsOriginalExactly() throws IOException {
        Accepted submission = ingestAndRestore(gzip(IntStream.rangeClosed(0, 310)
                .mapToObj(second -> Rec.response(A, BODY).at(second))
                .toArray(Rec[]::new)));

        assertThat(archive.duplicates(submission)).hasSize(310).doesNotContain(0);
        assertThat(archive.header(submission, 310).sole("WARC-Refers-To-Date")).contains(Rec.DATE);
    }

    @Test
    void aRecordWithALengthTooSmallIsFlaggedAndNeverAnOriginal() throws IOException {
        Accepted submission = ingestAndRestore(gzip(original.lengthOffBy(-7), duplicate));

        assertThat(archive.copy(submission).captures()).isEqualTo(2);
        assertThat(archive.duplicates(submission)).isEmpty();
        assertThat(findings()).containsExactly("wrong-length");
        assertThat(submission.findings().damage()).isEqualTo(1);
    }

    @Test
    void aBrokenRequestBodyAffectsOnlyItsOwnKey() throws IOException {
        String form = "Content-Type: application/x-www-form-urlencoded\r\n";

        Accepted submission = ingestAndRestore(gzip(
                Rec.request("POST", A + 1, form, "q=%zz"),
                Rec.response(A + 1, BODY),
                Rec.response(A + 2, BODY),
                Rec.request("POST", A + 2, "Content-Type: multipart/form-data\r\n", "hi"),
                Rec.request("POST", A + 3, form, "\u00ff"),
                Rec.response(A + 3, BODY),
                duplicate));

        assertThat(submission.findings().damage()).isZero();
        assertThat(archive.duplicates(submission)).isEmpty();
        assertThat(archive.rows(submission))
                .filteredOn(row -> row.facts().capture() != null)
                .extracting(row -> row.facts().capture().key())
                .containsExactly(
                        "org,example)/a1?__wb_method=post&q=%25zz",
                        "org,example)/a2?__wb_method=post&__wb_post_data=agk=",
                        "org,example)/a3?__wb_method=post&__wb_post_data=/w==",
                        "org,example)/b");
    }
}
