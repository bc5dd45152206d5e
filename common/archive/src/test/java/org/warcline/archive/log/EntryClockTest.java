package org.warcline.archive.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.TestClock;

class EntryClockTest {

    @Test
    void aClockThatJumpsWhileTheProcessRunsDatesNoEntry() throws IOException {
        TestClock clock = new TestClock();
        EntryClock entries = new EntryClock(clock, Duration.ofDays(180));

        clock.advance(Duration.ofDays(1));
        assertThat(entries.now()).isEqualTo(clock.instant());

        clock.advance(Duration.ofDays(3653));
        assertThatThrownBy(entries::now).hasMessageContaining("has jumped");
    }
}
