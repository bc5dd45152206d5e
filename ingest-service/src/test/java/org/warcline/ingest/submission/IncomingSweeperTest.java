package org.warcline.ingest.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.FolderStore;
import org.warcline.events.event.RecordEvent;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class IncomingSweeperTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private IncomingSweeper sweeper;

    @AfterEach
    void stop() {
        ingest.close();
    }

    @BeforeEach
    void start() throws IOException {
        ingest = new TestIngest(root);
        sweeper = new IncomingSweeper(
                ingest.archive, ingest.store, ingest.announcer, ingest.backpressure, ingest.metrics, ingest.clock);
    }

    private void sweepAfter(Duration time) throws IOException {
        ingest.clock.advance(time);
        sweeper.sweep();
    }

    /** The announcer has one thread, so it has finished once it has announced a later file of another archive. */
    private long announcements() throws IOException {
        Holdings other = new Archive(new FolderStore(root.resolve("other")), new Scratch(root)).collection("other");
        String later = ingest.submit(other, gzip(Rec.warcinfo())).id();
        Wait.until(
                "the later file is announced",
                () -> ingest.sent(RecordEvent.class).stream()
                        .anyMatch(event -> event.submission().equals(later)));
        return ingest.sent(RecordEvent.class).stream()
                .filter(event -> event.collection().equals("c"))
                .count();
    }

    private Accepted acceptWithoutAnnouncing() throws IOException {
        return new SubmissionReceiver(1 << 20, 1, ingest.clock, () -> true)
                .receive(
                        ingest.holdings,
                        OfferedFile.from("a", "a", null),
                        new ByteArrayInputStream(bytes(gzip(Rec.warcinfo()))))
                .submission();
    }

    @Test
    void aSubmissionThatAnEarlierProcessLeftIsAnnouncedAtOnce() throws IOException {
        acceptWithoutAnnouncing();
        sweeper.sweep();
        assertThat(announcements()).isEqualTo(1);
    }

    @Test
    void aStalledSubmissionIsAnnouncedAgainAfterPausesThatDouble() throws IOException {
        ingest.submit(ingest.holdings, gzip(Rec.warcinfo()));
        List<Long> counts = new ArrayList<>(List.of(announcements()));
        for (int minutes : List.of(4, 2, 9, 2)) {
            sweepAfter(Duration.ofMinutes(minutes));
            counts.add(announcements());
        }
        assertThat(counts).containsExactly(1L, 1L, 2L, 2L, 3L);
        assertThat(ingest.announcer.longestWait().toMinutes()).isEqualTo(17);
    }

    @Test
    void whatAKilledUploadLeftIsRemovedAfterADay() throws IOException {
        acceptWithoutAnnouncing();
        String left = Custody.begin("0".repeat(64)).submitted();
        ingest.holdings.store().put(left, bytes("half a file"));
        ingest.holdings.store().put("incoming/notes.txt", bytes("not ours"));
        sweepAfter(Duration.ofHours(23));
        assertThat(ingest.holdings.store().exists(left)).isTrue();
        sweepAfter(Duration.ofHours(2));
        assertThat(ingest.holdings.store().exists(left)).isFalse();
        assertThat(ingest.holdings.store().exists("incoming/notes.txt")).isTrue();
        assertThat(ingest.submittedFiles()).hasSize(1);
    }

    @Test
    void theOnlyCopyOfAnAcceptedFileStaysEvenIfItsTableIsLost() throws IOException {
        Custody incoming = acceptWithoutAnnouncing().inCustody();
        ingest.holdings.store().delete(incoming.table());
        sweepAfter(Duration.ofDays(30));
        assertThat(ingest.holdings.store().exists(incoming.submitted())).isTrue();
    }
}
