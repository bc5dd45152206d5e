package org.warcline.cli.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.api.collection.IndexState;
import org.warcline.warc.fixture.TestClock;

class StallDetectorTest {

    private static IndexState withLag(long lag) {
        return new IndexState(true, 0, lag, List.of(), 1, 0);
    }

    @Test
    void anIndexThatMovesIsWaitedForAndOneThatStandsStillIsNot() {
        TestClock clock = new TestClock();
        StallDetector stalls = new StallDetector(clock, Duration.ofMinutes(10));

        for (long lag = 9; lag > 0; lag--) {
            clock.advance(Duration.ofHours(1));
            assertThat(stalls.hasStalled(withLag(lag))).isFalse();
        }
        clock.advance(Duration.ofMinutes(9));
        assertThat(stalls.hasStalled(withLag(1))).isFalse();
        clock.advance(Duration.ofMinutes(2));
        assertThat(stalls.hasStalled(withLag(1))).isTrue();
    }
}
