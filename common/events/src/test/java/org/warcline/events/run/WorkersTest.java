package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Wait;

class WorkersTest {
    private final Workers workers = new Workers("test", 1);
    private final List<String> done = new CopyOnWriteArrayList<>();
    private final CountDownLatch started = new CountDownLatch(1);

    @AfterEach
    void stop() {
        workers.close();
    }

    private void blockUntilInterrupted() {
        started.countDown();
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            done.add("interrupted");
        }
    }

    @Test
    void aJobThatFailsIsTriedAgainAndFreesItsThreadMeanwhile() {
        workers.insist("fail at first", 0, () -> {
            if (done.isEmpty()) {
                throw new IOException("not yet");
            }
            done.add("first");
        });
        workers.insist("succeed", 0, () -> done.add("second"));
        Wait.until("both are done", () -> done.size() == 2);
        assertThat(done).containsExactly("second", "first");
    }

    @Test
    void aSmallJobDoesNotWaitForLargeOnes() {
        workers.of("a").insist("block", Workers.SMALL + 1, this::blockUntilInterrupted);
        workers.of("a").insist("wait", Workers.SMALL + 1, () -> done.add("large"));
        workers.of("b").insist("pass", Workers.SMALL, () -> done.add("small"));
        Wait.until("the small job is done", () -> workers.of("b").backlog() == 0);
        assertThat(done).containsExactly("small");
        assertThat(workers.of("a").backlog()).isEqualTo(2);
    }

    @Test
    void closingInterruptsWhatRunsAndStartsNothingMore() throws InterruptedException {
        workers.insist("block", 0, this::blockUntilInterrupted);
        workers.insist("wait", 0, () -> done.add("waiting"));
        started.await();
        workers.close();
        workers.insist("come late", 0, () -> done.add("late"));
        assertThat(done).containsExactly("interrupted");
    }
}
