package org.warcline.dedupe.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.payload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.fixture.TestArchive;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.fixture.Rec;

class ErasureRunnerTest {
    private static final String GONE = "http://example.org/gone";

    @RegisterExtension
    final TestArchive archive = new TestArchive();

    private boolean isOwner = true;
    private Accepted submission;
    private Order order;
    private ErasureRunner runner;

    @BeforeEach
    void orderAnErasure() throws IOException {
        submission =
                archive.ingest(Rec.response("http://example.org/kept", payload(1, 900)), Rec.response(GONE, "secret"));
        order = archive.orderErasure(GONE, "");
        runner = new ErasureRunner(
                archive.holdings(), archive.announcer, archive::concernedBy, collection -> isOwner, archive.clock);
    }

    /** Returns whether all erasures have ended. */
    private boolean runAfter(int seconds) throws IOException {
        archive.clock.advance(Duration.ofSeconds(seconds));
        runner.runIfDue(() -> false);
        return archive.pendingErasures().isEmpty();
    }

    @Test
    void onlyTheOwnerOfTheCollectionErases() throws IOException {
        isOwner = false;
        assertThat(runAfter(0)).isFalse();

        isOwner = true;
        assertThat(runAfter(0)).isTrue();
    }

    @Test
    void nothingBeginsWhileKafkaIsBeingFilledOrACommandHasPostponedIt() throws IOException {
        runner.runIfDue(() -> true);
        archive.announcer.setReady(false);
        assertThat(runAfter(0)).isFalse();

        archive.announcer.setReady(true);
        assertThat(runAfter(0)).isTrue();
    }

    @Test
    void aFailedTryIsRepeatedAfterAPause() throws IOException {
        archive.announcer.setFailing(true);
        runAfter(0);
        archive.announcer.setFailing(false);

        assertThat(runAfter(1)).isFalse();
        assertThat(runAfter(2)).isTrue();
    }

    @Test
    void aFailureThatMayPassIsReportedAfterTwentySecondsAndUntilItPasses() throws IOException {
        archive.announcer.setFailing(true);
        runAfter(0);
        runAfter(15);
        assertThat(archive.concerns()).isEmpty();

        runAfter(10);
        assertThat(archive.concerns())
                .singleElement()
                .extracting(Concern::cause)
                .asString()
                .contains("the broker is away");

        archive.announcer.setFailing(false);
        assertThat(runAfter(10)).isTrue();
        assertThat(archive.concerns()).isEmpty();
    }

    @Test
    void damageIsReportedAtOnceAlsoForTheErasureThatWaitsBehind() throws IOException {
        archive.orderErasure("http://example.org/other", "");
        archive.damage(archive.copyFile(submission), 300);

        runAfter(0);

        assertThat(archive.concerns())
                .hasSize(2)
                .extracting(Concern::cause)
                .allMatch(cause -> cause.contains("--repair-from"))
                .anyMatch(cause -> cause.startsWith("It waits for the erasure of log entry " + order.number()));
    }

    @Test
    void dismissingTheReportAsksForATryAtOnce() throws IOException {
        Path file = archive.copyFile(submission);
        String sound = archive.damage(file, 300);
        runAfter(0);
        Files.write(file, bytes(sound));
        assertThat(runAfter(0)).isFalse();

        new Concerns(archive.holdings()).dismiss();

        assertThat(runAfter(0)).isTrue();
    }

    @Test
    void aFailedFileIsReportedWhileTheOthersTakeLong() throws IOException {
        FailedSubmissions failures = new FailedSubmissions(archive.holdings(), order, archive.clock);
        failures.attempt("first", () -> {
            throw new UndecodableException("it has changed");
        });
        assertThat(archive.concerns()).isEmpty();

        failures.attempt("second", () -> archive.clock.advance(Duration.ofSeconds(21)));

        assertThat(archive.concerns()).extracting(Concern::kind).containsExactly(Concern.ERASING);
        assertThat(failures.submissions()).containsExactly("first");
    }
}
