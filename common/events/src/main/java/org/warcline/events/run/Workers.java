package org.warcline.events.run;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;

/**
 * Threads for slow work, which must stay out of poll loops and transactions. Small jobs have a lane of their own, so
 * that they need not wait behind large ones. A job that fails is tried again, holding no thread in between.
 */
public final class Workers implements Component {
    /** The largest file, in bytes, that counts as small. */
    public static final long SMALL = 4 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    private static final Duration FIRST_RETRY = Duration.ofMillis(500);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final ScheduledThreadPoolExecutor small;
    private final ScheduledThreadPoolExecutor large;
    private final AtomicInteger unfinished = new AtomicInteger();

    /** Each lane has this many threads. With one, it runs its jobs in their order. */
    public Workers(String name, int threads) {
        this.small = lane(name + "-small", threads);
        this.large = lane(name, threads);
    }

    /** As many threads as can be kept busy, and no more than a modest heap can feed. */
    public static int defaultThreads() {
        long byMemory = Runtime.getRuntime().maxMemory() / (128 << 20);
        return (int) Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), byMemory));
    }

    private static ScheduledThreadPoolExecutor lane(String name, int threads) {
        return new ScheduledThreadPoolExecutor(
                threads,
                new ThreadFactoryBuilder()
                        .setNameFormat("warcline-" + name + "-%d")
                        .setDaemon(true)
                        .build());
    }

    /** Runs a job until it succeeds. */
    public void insist(String what, long size, Task task) {
        submit(new Job(what, size, task, null), Duration.ZERO);
    }

    /** Runs a job until it succeeds, or has failed for so long that it had better wait for its next announcement. */
    public void attempt(String what, long size, Task task, Runnable givenUp) {
        submit(new Job(what, size, task, givenUp), Duration.ZERO);
    }

    /** The same, after a delay. */
    public void attemptLater(Duration delay, String what, long size, Task task, Runnable givenUp) {
        submit(new Job(what, size, task, givenUp), delay);
    }

    /** Runs a job after a delay, and then again and again with a pause in between. */
    public void repeat(Duration delay, Duration pause, String what, Task task) {
        Runnable again = () -> repeat(pause, pause, what, task);
        attemptLater(
                delay,
                what,
                0,
                () -> {
                    task.run();
                    again.run();
                },
                again);
    }

    /** How many jobs are running or waiting for a thread. */
    public int backlog() {
        return unfinished.get();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A job reports its own failures.
    private void submit(Job job, Duration delay) {
        job.counted = delay.isZero();
        if (job.counted) {
            unfinished.incrementAndGet();
        }
        try {
            (job.size <= SMALL ? small : large).schedule(job, delay.toMillis(), TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException stopping) {
            // The job is still on the archive's to-do list, and the next start takes it up.
        }
    }

    private final class Job implements Runnable {
        private final String what;
        private final long size;
        private final Task task;
        private final @Nullable Runnable givenUp;
        private boolean counted;
        private Duration retry = FIRST_RETRY;
        private Duration waited = Duration.ZERO;
        private String reported = "";

        Job(String what, long size, Task task, @Nullable Runnable givenUp) {
            this.what = what;
            this.size = size;
            this.task = task;
            this.givenUp = givenUp;
        }

        @Override
        public void run() {
            boolean wasCounted = counted;
            try {
                task.run();
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
                if (!large.isShutdown()) {
                    failed(e);
                }
            } finally {
                if (wasCounted) {
                    unfinished.decrementAndGet();
                }
            }
        }

        private void failed(Throwable failure) {
            // Paths of drafts differ from try to try, and would make each failure look new.
            String cause = Failures.describe(failure);
            String kind = cause.replaceAll("[0-9a-f-]{36}", "");
            if (!kind.equals(reported)) {
                reported = kind;
                LOG.warn(
                        "Could not {}: {}. Nothing is lost, and it will be tried again.",
                        what,
                        cause.replaceFirst("\\.$", ""));
                LOG.debug("The failure in full", failure);
            }
            if (givenUp != null && waited.compareTo(PATIENCE) >= 0) {
                givenUp.run();
                return;
            }
            Duration delay = retry;
            waited = waited.plus(delay);
            retry = Collections.min(List.of(retry.multipliedBy(2), LONGEST_RETRY));
            submit(this, delay);
        }
    }

    /** Interrupts what is running: any job can be stopped at any point. */
    public void stop() {
        large.shutdownNow();
        small.shutdownNow();
    }

    /** Stops, and waits a little for the jobs to end. */
    @Override
    public void close() {
        stop();
        for (ExecutorService lane : List.of(large, small)) {
            if (!Uninterruptibles.awaitTerminationUninterruptibly(lane, Duration.ofSeconds(5))) {
                LOG.info("A job is still running, and is left behind");
            }
        }
    }
}
