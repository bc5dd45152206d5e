package org.warcline.platform.streaming;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Queues short tasks for a few threads, because waking a thread for each costs a good part of such a task. When a
 * slow disk or peer holds the queue up, every task in it gets a thread of its own.
 */
final class ShortTaskExecutor implements Executor {
    private final Executor threads;
    private final int usualThreads;
    private final Executor afterLongestWait;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private int running;
    private boolean isWatched;

    /**
     * @param threads starts as many as it is asked for
     * @param afterLongestWait runs what it is given once a task has had time enough to begin
     */
    ShortTaskExecutor(Executor threads, int usualThreads, Executor afterLongestWait) {
        this.threads = threads;
        this.usualThreads = usualThreads;
        this.afterLongestWait = afterLongestWait;
    }

    @Override
    public synchronized void execute(Runnable task) {
        waiting.add(task);
        if (running < usualThreads) {
            startThread();
        } else {
            watch(task);
        }
    }

    private void startThread() {
        threads.execute(this::runWaiting);
        running++;
    }

    private void watch(Runnable task) {
        if (!isWatched) {
            isWatched = true;
            afterLongestWait.execute(() -> checkOn(task));
        }
    }

    private synchronized void checkOn(Runnable task) {
        isWatched = false;
        if (waiting.contains(task)) {
            waiting.forEach(any -> startThread());
        } else if (!waiting.isEmpty()) {
            watch(waiting.getLast());
        }
    }

    private void runWaiting() {
        try {
            for (Runnable task; (task = nextOrEnd()) != null; ) {
                task.run();
            }
        } catch (RuntimeException | Error e) {
            synchronized (this) {
                running--;
            }
            throw e;
        }
    }

    private synchronized @Nullable Runnable nextOrEnd() {
        running -= waiting.isEmpty() ? 1 : 0;
        return waiting.poll();
    }
}
