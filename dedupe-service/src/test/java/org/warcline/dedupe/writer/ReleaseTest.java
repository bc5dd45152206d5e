package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;

import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.SegmentMarks;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.Original;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.fixture.CallCounter;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;
import org.warcline.warc.revisit.Referent;

/** A submission leaves incoming/ only when its archive copy can give it back. */
class ReleaseTest {
    private static final String A = "http://example.org/a";
    private static final String B = "http://example.org/b";
    private static final String BODY = payload(1, 1500);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private final Rec original = Rec.response(A, BODY);
    private final Rec duplicate = Rec.response(B, BODY).at(60);

    @Test
    void aCopyIsAnnouncedBeforeItsReleaseWhichEmptiesIncoming() throws IOException {
        Accepted submission = archive.ingest(original, duplicate);

        assertThat(archive.announcer.announced(submission)).containsExactly("stored 1", "released 1");
        assertThat(archive.files("incoming")).isEmpty();
    }

    @Test
    void aDuplicateIsNotGivenUpForAnOriginalThatHasBeenOverwritten() throws IOException {
        Accepted first = archive.ingest(original);
        archive.damage(archive.copyFile(first), 300);

        Accepted second = archive.ingest(duplicate);
        Accepted third = archive.ingest(Rec.response(B + "c", BODY));

        assertThat(archive.duplicates(second)).isEmpty();
        assertThat(archive.announcer.announced(second)).containsExactly("stored 1", "stored 2", "released 2");
        assertThat(archive.body(second, 0) + archive.body(third, 0)).isEqualTo(BODY + BODY);
        assertThat(archive.files("warcs")).hasSize(3);
        assertThat(archive.problems())
                .containsOnly("changed " + archive.copy(first).file().path());
    }

    @Test
    void aDamagedTableOfAnOldFileDoesNotHoldUpANewOne() throws IOException {
        archive.damage(
                archive.path(archive.copy(archive.ingest(original)).table().path()), 50);

        Accepted later = archive.ingest(duplicate);

        assertThat(archive.duplicates(later)).isEmpty();
        assertThat(archive.body(later, 0)).isEqualTo(BODY);
    }

    @Test
    void aKeptFileThatHasChangedIsMadeGoodBeforeTheRelease() throws IOException {
        String damaged = gzip(original) + "junk";
        Accepted submission = archive.accept(damaged);
        Path kept = archive.path(submission.original().orElseThrow());
        Files.delete(kept);
        Files.writeString(kept, "rotten");

        archive.archive(submission);

        assertThat(read(kept)).isEqualTo(damaged);
    }

    @Test
    void anOriginalThatTheArchiveDoesNotHaveCostsNoPayload() throws IOException {
        archive.claimOriginal(
                hex("SHA-256", BODY) + " plain",
                new Original(
                        "0".repeat(64),
                        0,
                        "slot",
                        sha1(BODY),
                        new Referent("<urn:gone>", A, Rec.DATE, "sha1:" + sha1(BODY))));

        Accepted submission = archive.ingest(original);

        assertThat(archive.files("warcs")).singleElement().asString().endsWith("-2.warc.gz");
        assertThat(archive.record(submission, 0)).isEqualTo(original.text());
        archive.assertRestores(gzip(original));
    }

    /** Decides on a file with the original, but lets the writer have only a later one with its duplicate. */
    private Accepted duplicateOfUnwritten(Accepted first) throws IOException {
        archive.decide(first);
        Accepted second = archive.accept(gzip(duplicate));
        archive.deliver(archive.decide(second));
        Wait.until(
                "its copy is stored", () -> !archive.announcer.announced(second).isEmpty());
        return second;
    }

    @Test
    void aReleaseWaitsForTheCopyThatHasItsOriginal() throws IOException {
        Accepted first = archive.accept(gzip(original));
        Accepted second = duplicateOfUnwritten(first);

        assertThat(check(archive.holdings(), second, archive.copy(second)))
                .isEqualTo(new ReleaseCheck.Waits(first.id()));

        archive.archive(first);
        archive.awaitRelease(second);
        assertThat(archive.duplicates(second)).containsExactly(0);
    }

    @Test
    void afterAnHourOfWaitingTheDuplicateIsStoredWhole() throws IOException {
        Instant start = archive.clock.instant();
        Accepted second = duplicateOfUnwritten(archive.accept(gzip(original)));

        Wait.until("it has stopped waiting", () -> {
            archive.clock.advance(Duration.ofMinutes(2));
            return !archive.holdsOffset(second);
        });

        Released released = archive.holdings().receipts().released(second.id()).orElseThrow();
        assertThat(Instant.parse(released.at())).isAfter(start.plus(Duration.ofHours(1)));
        assertThat(archive.record(second, 0)).isEqualTo(duplicate.text());
    }

    @Test
    void aCopyThatDoesNotReadBackMustBeWrittenAgain() throws IOException {
        Accepted submission = archive.ingest(Rec.response(B, "other"), original);
        archive.damage(
                archive.copyFile(submission),
                (int) archive.rows(submission).get(1).offset() + 100);

        assertThat(check(archive.holdings(), submission, archive.copy(submission)))
                .isInstanceOfSatisfying(
                        ReleaseCheck.Rewrite.class,
                        rewrite -> assertThat(rewrite.whole().stream()).containsExactly(1));
    }

    @Test
    void onlyASubmissionThatCameAfterAnErasureWaitsForIt() throws IOException {
        Accepted earlier = archive.accept(gzip(original));
        archive.orderErasure(A, "");
        Accepted later = archive.accept(gzip(duplicate));

        assertThat(new ErasureWait().mustWait(archive.holdings(), earlier)).isFalse();
        assertThat(new ErasureWait().mustWait(archive.holdings(), later)).isTrue();
    }

    @Test
    void aStuckErasureIsNotWaitedForAndLendsNoOriginal() throws IOException {
        archive.ingest(original);
        Order order = archive.orderErasure(A, "");
        new Concerns(archive.holdings()).raise(Concern.ERASURE, Concern.subjectOf(order), "A file is damaged.");

        Accepted later = archive.ingest(duplicate);

        assertThat(archive.record(later, 0)).isEqualTo(duplicate.text());
    }

    @Test
    void eachFileWithOriginalsIsOpenedOnceHoweverItsDuplicatesAreMixed() throws IOException {
        int files = 40;
        for (int file = 0; file < files; file++) {
            archive.ingest(
                    Rec.response(A + file, payload(file, 600)), Rec.response(B + file, payload(files + file, 600)));
        }
        Accepted recrawl = archive.ingest(IntStream.range(0, 2 * files)
                .mapToObj(page -> Rec.response(A + "/again/" + page, payload(page, 600)))
                .toArray(Rec[]::new));
        CallCounter counter = new CallCounter();
        Holdings counted = new Archive(
                        counter.counting(Store.class, new FolderStore(archive.path(".."))),
                        archive.holdings().scratch())
                .collection("c");
        Archived copy = archive.copy(recrawl);

        Multiset<String> calls =
                counter.during(() -> assertThat(check(counted, recrawl, copy)).isEqualTo(new ReleaseCheck.Sound()));

        assertThat(copy.duplicates()).isEqualTo(2L * files);
        // A table and an archive file for each, and for the recrawl itself.
        assertThat(calls.count("open")).isEqualTo(2 * (files + 1));
    }

    @Test
    void aSegmentCanBeFoundByItsRecordAlsoIfItWasReleasedWithoutAMark() throws IOException {
        Rec first = Rec.response(A, BODY).with("WARC-Segment-Number", 1);
        Accepted submission = archive.ingest(first);
        SegmentMarks marks = new SegmentMarks(archive.holdings());
        assertThat(marks.submissionsWith(first.id())).containsExactly(submission.id());
        archive.holdings().store().delete(archive.files(ArchiveLayout.SEGMENTS).get(0));

        marks.addMissing(true);

        assertThat(marks.submissionsWith(first.id())).containsExactly(submission.id());
        assertThat(marks.submissionsWith(original.id())).isEmpty();
    }

    @Test
    void aReleaseOfALaterGenerationThatWasKilledWhileItEmptiedIncomingIsFinished() throws IOException {
        archive.damage(archive.copyFile(archive.ingest(original)), 300);
        Accepted submission = archive.accept(gzip(duplicate));
        Path table = archive.path(submission.inCustody().table());
        byte[] rows = Files.readAllBytes(table);
        archive.archive(submission);
        Files.write(table, rows);

        archive.archive(submission);

        assertThat(archive.copy(submission).generation()).isEqualTo(2);
        assertThat(archive.files("incoming")).isEmpty();
    }

    private static ReleaseCheck.Result check(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        try (OpenArchiveCopy stored = new OpenArchiveCopy(holdings, submission, copy)) {
            return ReleaseCheck.of(holdings, submission, stored, Set.of());
        }
    }
}
