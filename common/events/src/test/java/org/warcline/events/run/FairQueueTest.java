package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private final FairQueue queue = new FairQueue();
    private final List<String> done = new ArrayList<>();

    private void add(String job, Duration delay) {
        queue.add(job.substring(0, 1), delay, () -> done.add(job));
    }

    private List<String> runAllDue() {
        for (Optional<Runnable> job = queue.take(); job.isPresent(); job = queue.take()) {
            job.get().run();
        }
        return done;
    }

    @Test
    void collectionsTakeTurnsAndEachKeepsItsOrder() {
        Stream.of("a1", "a2", "a3", "b1", "b2").forEach(job -> add(job, Duration.ZERO));
        assertThat(runAllDue()).containsExactly("a1", "b1", "a2", "b2", "a3");
    }

    @Test
    void aJobThatIsNotDueHoldsUpNoOther() {
        add("a1", Duration.ofHours(1));
        add("b1", Duration.ZERO);
        add("a2", Duration.ZERO);
        assertThat(runAllDue()).containsExactlyInAnyOrder("b1", "a2");
    }
}
