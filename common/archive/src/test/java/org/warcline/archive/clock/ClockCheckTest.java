package org.warcline.archive.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Step;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.LogConcerns;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.record.WarcDate;

class ClockCheckTest {
    private static final Duration LIMIT = Duration.ofDays(730);
    private final Instant built = Instant.now().minus(Duration.ofDays(30));

    @TempDir
    Path root;

    private Archive archive() {
        return new Archive(new FolderStore(root), new Scratch(root));
    }

    private Holdings used() throws IOException {
        Holdings holdings = archive().collection("news");
        new Step(holdings.store(), holdings.log(), "a step", 0).log();
        return holdings;
    }

    private static ClockCheck ahead(int days) {
        return new ClockCheck(Clock.offset(Clock.systemUTC(), Duration.ofDays(days)), LIMIT);
    }

    @Test
    void aShortGapPassesALongOneWarnsAndOnePastTheLimitIsRefused() throws IOException {
        used();
        assertThat(ahead(170).atStart(archive(), built)).isEmpty();
        assertThat(ahead(400).atStart(archive(), built)).get().asString().contains("400 days after", "last used");
        assertThatThrownBy(() -> ahead(3653).atStart(archive(), built))
                .isInstanceOf(ClockCheck.WrongClockException.class)
                .hasMessageContaining("clock.max-gap to \"3655 d\"");
    }

    @Test
    void aRecentBuildOrFixityCheckVouchesForTheClock() throws IOException {
        Instant later = Instant.now().plus(Duration.ofDays(3650));
        Holdings holdings = used();
        assertThat(ahead(3653).atStart(archive(), later)).isEmpty();

        holdings.store().put("local/fixity/000000000001-" + WarcDate.timestamp(later) + ".warc.gz", new byte[0]);
        assertThat(ahead(3653).atStart(archive(), built)).isEmpty();
    }

    @Test
    void anEmptyArchiveOnlyGetsAWarning() throws IOException {
        assertThat(ahead(3653).atStart(archive(), built)).get().asString().contains("was built");
    }

    @Test
    void aLogThatIsAheadOfTheClockIsAConcern() throws IOException {
        Holdings holdings = used();
        assertThat(LogConcerns.datedAhead(holdings, Instant.now())).isEmpty();
        assertThat(LogConcerns.datedAhead(holdings, built)).map(Concern::kind).contains("clock");
    }
}
