package org.warcline.platform.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.streaming.ReplyLimits.Kind;

class ReplyLimitsTest {
    private static final long HEAP = 512 << 20;

    @Test
    void aPlaceIsFreedOnceHoweverOftenItIsClosed() throws IOException {
        ReplyLimits limits = new ReplyLimits(HEAP, 1, 1000, () -> 1 << 20);
        Closeable first = limits.admit(Kind.EXPORT);
        first.close();
        first.close();

        limits.admit(Kind.EXPORT);

        assertThatThrownBy(() -> limits.admit(Kind.EXPORT)).isInstanceOf(RetryLaterException.class);
        limits.admit(Kind.LISTING).close();
    }

    @Test
    void repliesThatCanDoWithoutDiskLeaveMostOfItToTheOthers() {
        ReplyLimits limits = new ReplyLimits(HEAP, 1, 1000, () -> 1 << 20);

        assertThat(limits.tryDisk(100)).isTrue();
        assertThat(limits.tryDisk(1)).isFalse();
        limits.takeDisk(900);
        assertThatThrownBy(() -> limits.takeDisk(1)).hasMessageContaining("raise replies.max-scratch");
    }

    @Test
    void halfOfTheFreeDiskStaysFreeWhateverTheSetting() {
        ReplyLimits limits = new ReplyLimits(HEAP, 1, 1 << 20, () -> 1000);

        assertThatThrownBy(() -> limits.takeDisk(501)).hasMessageContaining("make room");
        limits.takeDisk(500);
    }
}
