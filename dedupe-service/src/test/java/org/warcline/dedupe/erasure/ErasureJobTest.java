package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.verify.Repair;
import org.warcline.archive.verify.Verification;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.events.event.DerivedRecord;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class ErasureJobTest {
    private static final String GONE = "http://example.org/gone";
    private static final String KEPT = "http://example.org/kept";
    private static final String BODY = payload(1, 900);
    private static final String SECRET = payload(2, 900);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private static Rec revisitOf(String url, String original, String body) {
        return Rec.revisit(url, "identical-payload-digest", Rec.OK)
                .with("WARC-Payload-Digest", "sha1:" + sha1(body))
                .with("WARC-Refers-To-Target-URI", original)
                .with("WARC-Refers-To-Date", Rec.DATE);
    }

    private void advance(Order order) throws IOException {
        new ErasureJob(archive.holdings(), archive.announcer, archive::concernedBy, archive.clock, order)
                .advance(collection -> true);
    }

    private void erase(String pattern, String until) throws IOException {
        finish(archive.orderErasure(pattern, until));
    }

    private void finish(Order order) throws IOException {
        advance(order);
        assertThat(archive.pendingErasures()).isEmpty();
        assertThat(archive.problems()).isEmpty();
    }

    @Test
    void theRecordLeavesEveryFileAndItsNeighboursKeepTheirNumbers() throws IOException {
        Rec neighbour = Rec.response(KEPT, BODY);
        Accepted submission = archive.ingest(Rec.response(GONE, SECRET), neighbour);

        erase(GONE, "");

        assertThat(archive.filesWith(SECRET)).isEmpty();
        assertThat(archive.record(submission, 1)).isEqualTo(neighbour.text());
        assertThat(archive.announcer.announced(submission)).endsWith("revised 2");
        assertThatThrownBy(() -> archive.restore(submission)).hasMessageContaining("1 of its records have been erased");
    }

    @Test
    void theDuplicatesGetANewOriginalAndTheirFileCanStillBeRestored() throws IOException {
        archive.ingest(Rec.response(GONE, BODY));
        String file = gzip(Rec.response(KEPT + 1, BODY), Rec.response(KEPT + 2, BODY), revisitOf(KEPT + 3, GONE, BODY));
        Accepted later = archive.ingest(file);

        erase(GONE, "");

        assertThat(archive.duplicates(later)).containsExactly(1);
        assertThat(archive.header(later, 1).sole("WARC-Refers-To-Target-URI")).contains(KEPT + 1);
        assertThat(archive.header(later, 2).sole("WARC-Refers-To-Target-URI")).contains(KEPT + 1);
        archive.assertRestores(file);
    }

    @Test
    void aLaterDuplicateRefersToTheNewOriginal() throws IOException {
        archive.ingest(Rec.response(GONE, BODY), Rec.response(KEPT, BODY));
        erase(GONE, "");

        Accepted later = archive.ingest(Rec.response(KEPT + 2, BODY));

        assertThat(archive.header(later, 0).sole("WARC-Refers-To-Target-URI")).contains(KEPT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTwoCapturesInOneSecondARevisitGetsThatWithItsDigest(boolean secretFirst) throws IOException {
        Rec needed = Rec.response(GONE, BODY);
        Rec secret = Rec.response(GONE, SECRET);
        Accepted submission = archive.ingest(
                secretFirst ? secret : needed,
                secretFirst ? needed : secret,
                revisitOf(KEPT, GONE, BODY).at(60));

        erase(GONE, "");

        assertThat(archive.body(submission, 2)).isEqualTo(BODY);
        assertThat(archive.filesWith(SECRET)).isEmpty();
    }

    @Test
    void aRevisitOfASegmentedRecordGetsAllOfItsSegments() throws IOException {
        Rec first = Rec.response(GONE, BODY.substring(0, 400))
                .with("WARC-Segment-Number", 1)
                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY));
        archive.ingest(first);
        archive.ingest(Rec.of("continuation", GONE, "application/octet-stream", BODY.substring(400))
                .with("WARC-Segment-Origin-ID", first.id())
                .with("WARC-Segment-Number", 2)
                .with("WARC-Segment-Total-Length", Rec.OK.length() + BODY.length()));
        Accepted revisit = archive.ingest(revisitOf(KEPT, GONE, BODY).at(60));

        erase(GONE, "");

        assertThat(archive.body(revisit, 0)).isEqualTo(BODY);
        assertThat(archive.filesWith("WARC-Type: continuation")).isEmpty();
    }

    @Test
    void aNotModifiedTakesOverTheReferenceOfAnErasedRevisit() throws IOException {
        String home = "http://example.org/home";
        Accepted submission = archive.ingest(
                Rec.response(home, BODY),
                revisitOf(GONE, home, BODY).at(86_400),
                Rec.revisit(GONE, "server-not-modified", "HTTP/1.1 304 Not Modified\r\n\r\n")
                        .at(2 * 86_400));

        erase(GONE, "20240306");

        assertThat(archive.header(submission, 2).sole("WARC-Refers-To-Target-URI"))
                .contains(home);
    }

    @Test
    void aSubmittedConversionGoesWithItsCaptureThoughItWasMadeOutsideThePeriod() throws IOException {
        Rec capture = Rec.response(GONE, BODY);
        Accepted crawl = archive.ingest(capture, Rec.response(KEPT, "kept"));
        archive.ingest(Rec.of("conversion", GONE, "text/plain", SECRET)
                .with("WARC-Refers-To", capture.id())
                .at(400 * 86_400));

        erase(GONE, "2024");

        assertThat(archive.filesWith(SECRET)).isEmpty();
        assertThat(archive.rows(crawl)).extracting(row -> row.facts().url()).containsExactly(null, KEPT);
    }

    @Test
    void aDerivedFileLosesOnlyWhatCameFromTheErasedRecord() throws IOException {
        Accepted submission = archive.ingest(Rec.response(GONE, "gone"), Rec.response(KEPT, "kept"));
        DerivedName name = new DerivedName(submission.stem(), 1, 0, 1);
        archive.holdings()
                .store()
                .put(
                        name.path(),
                        bytes(gzip(
                                Rec.warcinfo(),
                                Rec.of("conversion", GONE, "text/plain", SECRET).with(DerivedRecord.ORDINAL, 0),
                                Rec.of("conversion", KEPT, "text/plain", BODY).with(DerivedRecord.ORDINAL, 1))));

        erase(GONE, "");

        assertThat(archive.filesWith(SECRET)).isEmpty();
        assertThat(archive.filesWith(BODY)).containsExactly(name.in(2).path());
        assertThat(archive.announcer.announced(submission)).contains("derived");
    }

    @Test
    void damageInAnErasedRecordDoesNotStopIt() throws IOException {
        Path file = archive.copyFile(archive.ingest(Rec.response(KEPT, BODY), Rec.response(GONE, SECRET)));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 300));
        archive.ingest(Rec.response(GONE, "again").at(5));
        Order order = archive.orderErasure(GONE, "");

        finish(order);

        assertThat(ErasureExtent.read(archive.holdings(), order.number()))
                .map(ErasureExtent::captures)
                .contains(2L);
    }

    @Test
    void aDamagedPayloadThatAnotherCaptureNeedsIsKeptForItsRepair() throws IOException {
        Path file = archive.copyFile(archive.ingest(Rec.response(GONE, BODY)));
        Accepted other = archive.ingest(Rec.response(GONE, SECRET).at(5));
        Accepted duplicate = archive.ingest(Rec.response(KEPT, BODY));
        String sound = archive.damage(file, 400);
        Order order = archive.orderErasure(GONE, "");

        assertThatThrownBy(() -> advance(order)).hasMessageContaining(file + " cannot be read");
        assertThat(archive.copyFile(other)).isEmptyFile();

        Verification repair =
                new Repair(archive.holdings(), (path, draft) -> draft.write(bytes(sound)), "a backup").run();
        assertThat(repair.repaired()).hasSize(1);
        finish(order);
        assertThat(archive.body(duplicate, 0)).isEqualTo(BODY);
        assertThat(archive.filesWith(SECRET)).isEmpty();
    }

    @Test
    void anotherJobFinishesTheCleanupOfOneThatFailed() throws IOException {
        Accepted submission = archive.ingest(Rec.response(GONE, SECRET));
        Order order = archive.orderErasure(GONE, "");
        archive.announcer.setFailing(true);
        assertThatThrownBy(() -> advance(order)).hasMessage("the broker is away");
        assertThat(archive.filesWith(SECRET)).hasSize(1);
        archive.announcer.setFailing(false);

        finish(order);

        assertThat(archive.filesWith(SECRET)).isEmpty();
        assertThat(archive.copy(submission).generation()).isEqualTo(2);
        assertThat(new ErasurePreviews(archive::concernedBy)
                        .ofOrder(archive.holdings(), order.takedown(), order.number())
                        .captures())
                .isEqualTo(1);
    }

    @Test
    void waitsForASubmissionThatCameBeforeItAndErasesFromThatToo() throws IOException {
        Accepted earlier = archive.accept(gzip(Rec.response(GONE, SECRET)));
        Order order = archive.orderErasure(GONE, "");

        advance(order);
        assertThat(archive.pendingErasures()).hasSize(1);

        archive.archive(earlier);
        finish(order);
        assertThat(archive.filesWith(SECRET)).isEmpty();
    }

    @Test
    void saysWhyWhenAnEarlierSubmissionCannotBeArchived() throws IOException {
        Accepted earlier = archive.accept(gzip(Rec.response(GONE, SECRET)));
        new Concerns(archive.holdings()).raise(Concern.UNARCHIVED, Concern.subjectOf(earlier), "the disk is full");

        assertThatThrownBy(() -> advance(archive.orderErasure(GONE, "")))
                .hasMessageContainingAll(earlier.name(), "the disk is full");
    }

    @Test
    void waitsTwoMinutesForAnUploadThatHasNoReceipt() throws IOException {
        Files.delete(archive.path(Receipts.acceptedPath(
                archive.accept(gzip(Rec.response(KEPT, BODY))).id())));
        Order order = archive.orderErasure(GONE, "");

        archive.clock.advance(Duration.ofMinutes(1));
        advance(order);
        assertThat(archive.pendingErasures()).hasSize(1);

        archive.clock.advance(Duration.ofMinutes(2));
        advance(order);
        assertThat(archive.pendingErasures()).isEmpty();
    }

    @Test
    void anotherPackingOfAnyFileWaitsUntilTheErasureKnowsItsFilesAndThenOnlyOfThose() throws IOException {
        Rec kept = Rec.response(KEPT, BODY);
        Rec gone = Rec.response(GONE, SECRET);
        archive.ingest(kept);
        archive.ingest(gone);
        Order order = archive.orderErasure(GONE, "");
        assertThatThrownBy(() -> archive.accept(Octs.uncompressed(gzip(kept)))).hasMessageContaining("another packing");
        archive.announcer.setFailing(true);

        assertThatThrownBy(() -> advance(order)).hasMessage("the broker is away");

        assertThatThrownBy(() -> archive.accept(Octs.uncompressed(gzip(gone)))).hasMessageContaining("another packing");
        assertThat(archive.accept(Octs.uncompressed(gzip(kept))).framing().records())
                .isEqualTo(1);
    }
}
