package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.read;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.receipt.Accepted;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;
import org.warcline.warc.fixture.Rec;

/** Irregular files get an archive copy with one gzip member for each record, and can be restored from it. */
class ArchiveCopyWriterTest {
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

    private List<Capture> captures(Accepted submission) throws IOException {
        return archive.rows(submission).stream()
                .map(row -> row.facts().capture())
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void bareLineFeedsAreAcceptedAndAWrongLengthIsReportedByOffset() throws IOException {
        Rec first = original.version("WARC/0.18").ending("\n", "\n\n");

        Accepted submission = ingestAndRestore(
                plain(first, duplicate.version("WARC/0.18").ending("\n", "\n\n").lengthOffBy(-40), first.at(5)));

        assertThat(submission.findings().listed())
                .filteredOn(finding -> finding.severity() == Severity.DAMAGE)
                .map(finding -> finding.at() + ": " + finding.cause())
                .singleElement()
                .asString()
                .contains("offset " + first.text().length() + ": the header states");
        assertThat(captures(submission)).hasSize(3);
        assertThat(archive.duplicates(submission)).containsExactly(2);
        assertThat(archive.body(submission, 1)).isEqualTo(BODY);
    }

    @Test
    void aLengthOneTooLargeIsAWarningAndLaterOffsetsAreRight() throws IOException {
        Accepted submission = ingestAndRestore(gzip(original.lengthOffBy(1), duplicate));

        assertThat(submission.findings().damage()).isZero();
        assertThat(submission.findings().listed()).extracting(Finding::code).containsExactly("irregular-trailer");
        assertThat(archive.record(submission, 1)).isEqualTo(duplicate.text());
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 64, 65, 66, 70})
    void everyCountOfTheArcVersionBlockIsAccepted(int length) throws IOException {
        Accepted submission = ingestAndRestore("filedesc://a.arc 0.0.0.0 20040101000000 text/plain " + length
                + "\n1 0 Test\nURL IP-address Archive-date Content-type Archive-length\n\n" + A
                + " 192.0.2.1 20040102030405 text/plain " + (Rec.OK + BODY).length() + "\n" + Rec.OK + BODY + "\n");

        assertThat(captures(submission)).extracting(Capture::timestamp).containsExactly("20040102030405");
        assertThat(submission.findings().listed()).isEmpty();
    }

    @Test
    void oddStatusLinesAreReadAndLeftAlone() throws IOException {
        Rec lowerCase = Rec.response(A, "http/1.1 200 ok\r\ncontent-type: text/html\r\n\r\n", "1");
        Rec overHttp2 = Rec.response(B, "HTTP/2 404\r\ncontent-type: text/html\r\n\r\n", "2");

        Accepted submission = ingestAndRestore(gzip(lowerCase, overHttp2));

        assertThat(submission.findings().damage()).isZero();
        assertThat(captures(submission))
                .extracting(Capture::status, Capture::mime)
                .containsExactly(tuple(200, "text/html"), tuple(404, "text/html"));
        assertThat(archive.record(submission, 0) + archive.record(submission, 1))
                .isEqualTo(plain(lowerCase, overHttp2));
    }

    @Test
    void oneStreamOrEmptyMembersGiveOneMemberForEachRecord() throws IOException {
        Rec first = Rec.response(A, "first");
        Rec second = Rec.response(B, "second");

        for (String file :
                List.of(gzip(plain(first, second)), gzip("") + gzip(first) + gzip("") + gzip("") + gzip(second))) {
            Accepted submission = ingestAndRestore(file);
            assertThat(submission.findings().damage()).isZero();
            assertThat(archive.record(submission, 0)).isEqualTo(first.text());
            assertThat(archive.record(submission, 1)).isEqualTo(second.text());
        }
        assertThat(archive.files("originals")).as("only the one stream is kept").hasSize(1);
    }

    @Test
    void allEightTypesAndUnknownOnesAreKeptAndOnlyCapturesAreCounted() throws IOException {
        Stream<Rec> others = Stream.of("request", "metadata", "conversion", "continuation", "x-future")
                .map(type -> Rec.of(type, A, "text/plain", BODY).with("X-Unknown", type));
        Stream<Rec> usual = Stream.of(
                Rec.warcinfo(),
                Rec.response(A, "a"),
                Rec.of("resource", A, "text/plain", "b").at(1),
                Rec.revisit(A, "identical-payload-digest", "").at(2));
        String file = gzip(Stream.concat(usual, others).toArray(Rec[]::new));

        Accepted submission = archive.ingest(file);

        assertThat(submission.findings().damage()).isZero();
        assertThat(read(archive.copyFile(submission))).isEqualTo(file);
        assertThat(captures(submission))
                .extracting(Capture::mime, Capture::status)
                .containsExactly(tuple("text/plain", 200), tuple("text/plain", null), tuple("warc/revisit", null));
    }

    @Test
    void aFileThatHasChangedInIncomingIsNotArchived() throws IOException {
        Accepted submission = archive.accept(gzip(original));
        archive.damage(archive.path(submission.inCustody().submitted()), 300);

        try (SubmissionVerdicts allWhole =
                new SubmissionVerdicts(1, archive.holdings().scratch())) {
            assertThatThrownBy(() -> ArchiveCopyWriter.write(archive.holdings(), submission, 1, allWhole))
                    .hasMessageContaining("changed");
        }
        assertThat(archive.files("warcs")).isEmpty();
    }
}
