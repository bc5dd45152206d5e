package org.warcline.dedupe.erasure.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.table.Original;
import org.warcline.archive.takedown.Scope;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.url.UrlPattern;

class ErasurePlannerTest {
    private static final String GONE = "http://example.org/gone";
    private static final String KEPT = "http://example.org/kept";
    private static final String BODY = payload(1, 900);
    private static final RecordEdit ERASE = new RecordEdit.Erase();

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final Rec gone = Rec.response(GONE, BODY);

    private static Rec revisitOf(String url, String original, String body) {
        return Rec.revisit(url, "identical-payload-digest", Rec.OK)
                .with("WARC-Payload-Digest", "sha1:" + sha1(body))
                .with("WARC-Refers-To-Target-URI", original)
                .with("WARC-Refers-To-Date", Rec.DATE);
    }

    private ErasurePlan plan(String pattern, String until) throws IOException {
        return ErasurePlanner.plan(
                archive.holdings(),
                new Scope(UrlPattern.of(pattern), "", until),
                archive.holdings().receipts().all());
    }

    private Map<String, Map<Long, RecordEdit>> nextEdits(String... stuck) throws IOException {
        return plan(GONE, "").nextEdits(Set.of(stuck));
    }

    private static RecordEdit fillFrom(Accepted submission) {
        return new RecordEdit.Fill(List.of(new RecordPosition(submission.id(), 0)));
    }

    @Test
    void countsTheCoveredRecordsAndListsOnlyTwentyCaptures() throws IOException {
        Accepted covered = archive.ingest(IntStream.range(0, 25)
                .boxed()
                .flatMap(i ->
                        Stream.of(Rec.request("GET", GONE + "/" + i, "", ""), Rec.response(GONE + "/" + i, "page")))
                .toArray(Rec[]::new));
        archive.ingest(Rec.response(KEPT, "kept"));

        ErasurePlan plan = plan(GONE + "/*", "");

        assertThat(plan.captureCount()).isEqualTo(25);
        assertThat(plan.recordCount()).isEqualTo(50);
        assertThat(plan.examples()).hasSize(20).startsWith("20240305101500 " + GONE + "/0");
        assertThat(plan.involvedSubmissions()).containsExactly(covered.id());
    }

    @Test
    void aCaptureAfterThePeriodStays() throws IOException {
        Accepted submission = archive.ingest(
                Rec.response(GONE, "then"), Rec.response(GONE, "later").at(86_400));

        assertThat(plan(GONE, "20240305").nextEdits(Set.of())).isEqualTo(Map.of(submission.id(), Map.of(0L, ERASE)));
    }

    @Test
    void oneDuplicateGetsThePayloadBeforeAnythingElseChanges() throws IOException {
        Accepted first = archive.ingest(gone);
        Accepted second = archive.ingest(Rec.response(KEPT + 1, BODY), Rec.response(KEPT + 2, BODY));

        assertThat(plan(GONE, "").dependentCount()).isEqualTo(2);
        assertThat(nextEdits()).isEqualTo(Map.of(second.id(), Map.of(0L, fillFrom(first))));
    }

    @Test
    void aCrawlersRevisitIsPointedAtAFullRecordThatStays() throws IOException {
        String small = "too small to be deduplicated";
        archive.ingest(Rec.response(GONE, small));
        Accepted later = archive.ingest(Rec.response(KEPT, small), revisitOf(KEPT + 2, GONE, small));

        assertThat(nextEdits())
                .isEqualTo(Map.of(
                        later.id(),
                        Map.of(
                                1L,
                                new RecordEdit.Redirect(Original.of(
                                        later.id(), archive.rows(later).get(0))))));
    }

    @Test
    void anOriginalStaysWhileAStuckSubmissionNeedsIt() throws IOException {
        Accepted first = archive.ingest(gone, Rec.response(GONE, "unshared").at(5));
        Accepted stuck = archive.ingest(Rec.response(KEPT, BODY));

        assertThat(nextEdits(stuck.id())).isEqualTo(Map.of(first.id(), Map.of(1L, ERASE)));
    }

    @Test
    void nothingIsErasedWhileACrawlersRevisitIsStuck() throws IOException {
        archive.ingest(gone, Rec.response(GONE, "unshared").at(5));
        Accepted stuck = archive.ingest(revisitOf(KEPT, GONE, BODY));

        assertThat(nextEdits(stuck.id())).isEmpty();
    }

    @Test
    void aRecordThatIsOnlyLinkedToACaptureGoesBeforeIt() throws IOException {
        Accepted submission = archive.ingest(
                gone, Rec.of("metadata", "urn:other", "text/plain", "about it").with("WARC-Concurrent-To", gone.id()));

        assertThat(plan(GONE, "").recordCount()).isEqualTo(2);
        assertThat(nextEdits()).isEqualTo(Map.of(submission.id(), Map.of(1L, ERASE)));
    }

    @Test
    void aScreenshotJustAfterThePeriodGoesUnlessItsPageWasCapturedAgain() throws IOException {
        archive.ingest(
                gone,
                Rec.of("resource", "urn:view:" + GONE, "image/png", "picture").at(120));
        assertThat(plan(GONE, "202403051015").captureCount()).isEqualTo(2);

        archive.ingest(Rec.response(GONE, "again").at(90));
        assertThat(plan(GONE, "202403051015").captureCount()).isEqualTo(1);
    }
}
