package org.warcline.dedupe.fixity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.uncompressed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.FixityTally;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.platform.metrics.Metrics;
import org.warcline.warc.fixture.Rec;

class FixityCheckerTest {
    private static final Duration INTERVAL = Duration.ofDays(90);

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private boolean isOwner = true;
    private Accepted submission;

    @BeforeEach
    void ingest() throws IOException {
        submission = archive.ingest(Rec.response("http://example.org/", payload(1, 900)));
    }

    /** Each call is a new process, which knows only what the archive says. Returns how many checks are on record. */
    private int checkAfter(int days) throws IOException {
        archive.clock.advance(Duration.ofDays(days));
        new FixityChecker(archive.allCollections(), collection -> isOwner, new Metrics(null), archive.clock, 1L << 40)
                .checkAllDue(INTERVAL);
        return archive.files(ArchiveLayout.FIXITY_EVENTS).size();
    }

    @Test
    void filesAreCheckedOnceInEachInterval() throws IOException {
        assertThat(checkAfter(89)).isZero();
        assertThat(checkAfter(2)).isEqualTo(1);
        assertThat(checkAfter(89)).isEqualTo(1);
        assertThat(checkAfter(2)).isEqualTo(2);
        assertThat(FixityTally.of(archive.holdings()).months().values())
                .hasSize(2)
                .allSatisfy(count -> {
                    assertThat(count.passedBytes())
                            .isGreaterThan(archive.copy(submission).file().size());
                    assertThat(count.failedFiles()).isZero();
                });
        assertThat(archive.concerns()).isEmpty();
    }

    @Test
    void aDamagedTallyIsBegunAnewAndReported() throws IOException {
        checkAfter(91);
        archive.damage(archive.path(archive.files(ArchiveLayout.FIXITY_TALLY).get(0)), 60);
        assertThat(FixityTally.unlessDamaged(archive.holdings())).isEmpty();

        assertThat(checkAfter(91)).isEqualTo(2);

        assertThat(FixityTally.of(archive.holdings()).months()).hasSize(1);
        assertThat(archive.concerns())
                .extracting(Concern::kind, Concern::subject)
                .containsExactly(tuple("unreadable", ArchiveLayout.FIXITY_TALLY));
    }

    @Test
    void anotherReplicasCollectionIsLeftAlone() throws IOException {
        isOwner = false;

        assertThat(checkAfter(91)).isZero();
    }

    @Test
    void aChangedFileIsReportedUntilACheckFindsItSound() throws IOException {
        Path file = archive.copyFile(submission);
        String sound = archive.damage(file, 300);

        checkAfter(91);
        assertThat(archive.concerns())
                .extracting(Concern::kind, Concern::subject)
                .containsExactly(
                        tuple(Concern.FIXITY, archive.copy(submission).file().path()));
        Path events = archive.path(archive.files(ArchiveLayout.FIXITY_EVENTS).get(0));
        assertThat(uncompressed(read(events))).containsOnlyOnce("<eventOutcome>fail<");
        assertThat(FixityTally.of(archive.holdings()).months().values())
                .extracting(FixityTally.Count::failedFiles)
                .containsExactly(1L);

        Files.write(file, bytes(sound));
        checkAfter(91);
        assertThat(archive.concerns()).isEmpty();
    }

    @Test
    void aMissingFileIsReported() throws IOException {
        Files.delete(archive.copyFile(submission));

        checkAfter(91);

        assertThat(archive.concerns())
                .singleElement()
                .extracting(Concern::cause)
                .asString()
                .startsWith("It is missing.");
    }

    @Test
    void aFileThatTheLogHasRemovedIsNotMissed() throws IOException {
        archive.holdings()
                .step(submission, "removed")
                .logAndRemove(List.of(archive.copy(submission).file()));

        assertThat(checkAfter(91)).isEqualTo(1);
        assertThat(archive.concerns()).isEmpty();
    }

    @Test
    void aCheckDatedInTheFutureDoesNotPutOffTheNext() throws IOException {
        Instant now = archive.clock.instant();
        FixitySchedule schedule = new FixitySchedule(archive.holdings());
        FixitySchedule.Run run = schedule.oldest(now).orElseThrow();

        archive.holdings().store().put(run.recordPath(now.plus(Duration.ofDays(3650))), new byte[0]);

        assertThat(schedule.oldest(now)).contains(run);
    }

    @Test
    void onlyTheLatestChecksAreKeptAndThoseThatFoundAFault() throws IOException {
        checkAfter(91);
        Path file = archive.copyFile(submission);
        String sound = archive.damage(file, 300);
        checkAfter(91);
        Files.write(file, bytes(sound));
        for (int later = 0; later < FixityHistory.CHECKS_KEPT; later++) {
            checkAfter(91);
        }

        assertThat(checkAfter(1)).isEqualTo(FixityHistory.CHECKS_KEPT);
        assertThat(archive.filesWith("<eventOutcome>fail<"))
                .hasSize(1)
                .isEqualTo(archive.files(ArchiveLayout.FAILED_FIXITY_EVENTS));
    }

    @Test
    void aFaultThatIsFoundAgainKeepsItsNote() throws IOException {
        archive.damage(archive.copyFile(submission), 300);
        checkAfter(91);
        Path note = archive.path(archive.files(ArchiveLayout.CONCERNS).get(0));
        Files.setLastModifiedTime(note, FileTime.fromMillis(0));

        checkAfter(91);

        assertThat(Files.getLastModifiedTime(note).toMillis()).isZero();
    }
}
