package org.warcline.index.cdx.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RebuildProgressTest {
    @Test
    void ofTwoRebuildsThatOverlapOnlyTheLaterOneDiscardsEntries() {
        RebuildProgress earlierEnded =
                RebuildProgress.of(null).start("a", 10).start("b", 20).end("a");
        assertThat(earlierEnded.floor()).isZero();
        assertThat(earlierEnded.end("b"))
                .extracting(RebuildProgress::floor, RebuildProgress::ended)
                .containsExactly(20L, List.of("b", "a"));
    }
}
