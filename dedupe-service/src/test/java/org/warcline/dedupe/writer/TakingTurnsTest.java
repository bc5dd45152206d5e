package org.warcline.dedupe.writer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.warcline.events.run.Workers;
import org.warcline.warc.fixture.Wait;

class TakingTurnsTest {
    @Test
    void aCollectionsJobDoesNotWaitForAnothersWholeBacklog() {
        List<String> done = new CopyOnWriteArrayList<>();
        Semaphore allSubmitted = new Semaphore(0);
        try (Workers workers = new Workers("test", 1)) {
            workers.insist("keep the thread", 0, allSubmitted::acquireUninterruptibly);
            for (String job : List.of("a1", "a2", "a3", "b1", "b2", "c1")) {
                workers.of(job.substring(0, 1)).insist(job, 0, () -> done.add(job));
            }
            assertThat(workers.of("b").backlog()).isEqualTo(2);
            allSubmitted.release();
            Wait.until("all are done", () -> workers.backlog() == 0);
        }

        assertThat(done).containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
    }
}
