package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HoldsTest {
    @Test
    void theCommittedOffsetNeverPassesUnfinishedWork() {
        Holds holds = new Holds();
        Runnable third = holds.hold(3);
        Runnable fifth = holds.hold(5);
        holds.hold(7).run();
        assertThat(holds.committable(10)).isEqualTo(3);
        third.run();
        assertThat(holds.committable(10)).isEqualTo(5);
        fifth.run();
        assertThat(holds.committable(10)).isEqualTo(10);
    }
}
