package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;

class FailureReportTest {
    private Holdings holdings;
    private FailureReport report;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        holdings = new Archive(new FolderStore(root), new Scratch(root)).collection("c");
        report = new FailureReport(holdings, Concern.UNARCHIVED, "a.warc");
    }

    private List<Concern> failTimes(int times, boolean needsPerson) throws IOException {
        Task task = report.watching(
                () -> {
                    throw new IOException("no room");
                },
                failure -> needsPerson);
        for (int i = 0; i < times; i++) {
            assertThatThrownBy(task::run).hasMessage("no room");
        }
        return new Concerns(holdings).raised();
    }

    @Test
    void workIsListedFromItsThirdFailureUntilItSucceeds() throws IOException {
        assertThat(failTimes(2, true)).isEmpty();
        assertThat(failTimes(1, true))
                .extracting(Concern::cause)
                .containsExactly("no room. It is tried again until it succeeds.");
        report.watching(() -> {}).run();
        assertThat(failTimes(2, true)).isEmpty();
    }

    @Test
    void aFailureThatNeedsNoPersonIsNeverListed() throws IOException {
        assertThat(failTimes(10, false)).isEmpty();
    }

    @Test
    void aDismissedReportComesBackWithTheNextFailure() throws IOException {
        failTimes(3, true);
        new Concerns(holdings).dismiss();
        assertThat(failTimes(1, true)).hasSize(1);
    }
}
