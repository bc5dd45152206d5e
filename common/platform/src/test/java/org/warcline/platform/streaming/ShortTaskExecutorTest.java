package org.warcline.platform.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShortTaskExecutorTest {
    private final Deque<Runnable> threads = new ArrayDeque<>();
    private final Deque<Runnable> timers = new ArrayDeque<>();
    private final List<String> done = new ArrayList<>();
    private final ShortTaskExecutor executor = new ShortTaskExecutor(threads::add, 1, timers::add);

    private void submit(String... names) {
        for (String name : names) {
            executor.execute(() -> done.add(name));
        }
    }

    @Test
    void oneThreadTakesAllThatWaitAndTheNextTaskGetsANewOne() {
        submit("a", "b", "c");
        threads.remove().run();
        timers.remove().run();

        assertThat(done).containsExactly("a", "b", "c");
        assertThat(threads).isEmpty();
        assertThat(timers).isEmpty();

        submit("d");
        assertThat(threads).hasSize(1);
    }

    @Test
    void tasksBehindOneThatHangsGetThreadsOfTheirOwn() {
        executor.execute(() -> {
            submit("a", "b");
            assertThat(threads).isEmpty();
            timers.remove().run();
            assertThat(threads).hasSize(2);
            threads.remove().run();
            done.add("slow");
        });
        threads.remove().run();

        assertThat(done).containsExactly("a", "b", "slow");
    }

    @Test
    void aTaskThatCameWhileAnotherWasWatchedIsWatchedNext() {
        submit("first");
        executor.execute(() -> {
            submit("late");
            timers.remove().run();
            assertThat(threads).isEmpty();
            timers.remove().run();
            threads.remove().run();
            done.add("slow");
        });
        threads.remove().run();

        assertThat(done).containsExactly("first", "late", "slow");
    }

    @Test
    void aTaskThatThrowsFreesItsPlace() {
        executor.execute(() -> {
            throw new IllegalStateException("broken");
        });
        assertThatThrownBy(threads.remove()::run).hasMessage("broken");

        submit("a");
        threads.remove().run();
        assertThat(done).containsExactly("a");
    }
}
