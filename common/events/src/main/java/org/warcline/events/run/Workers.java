package org.warcline.events.run;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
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
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;

/**
 * Threads for slow work, which must stay out of poll loops and transactions. Small jobs have a lane of their own, so
 * that they need not wait behind large ones. A job that fails is tried again, holding no thread in between.
 * Within a lane, collections take turns.
 */
public final class Workers implements Component {
    /** The largest file, in bytes, that counts as small. */
    public static final long SMALL = 4 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    private static final Duration FIRST_RETRY = Duration.ofMillis(500);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Lane small;
    private final Lane large;
    private final Multiset<String> unfinished;

    /** Empty for the jobs of no one collection. */
    private final String collection;

    private record Lane(ScheduledThreadPoolExecutor threads, FairQueue jobs) {
        @SuppressWarnings("FutureReturnValueIgnored") // A job reports its own failures.
        void schedule(String collection, Duration delay, Runnable job) {
            // Each job that falls due wakes a thread, which takes the job whose turn it is.
            jobs.add(collection, delay, job);
            threads.schedule(() -> jobs.take().ifPresent(Runnable::run), delay.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    /** Each lane has this many threads. With one, it runs a collection's jobs in their order. */
    public Workers(String name, int threads) {
        this(lane(name + "-small", threads), lane(name, threads), ConcurrentHashMultiset.create(), "");
    }

    private Workers(Lane small, Lane large, Multiset<String> unfinished, String collection) {
        this.small = small;
        this.large = large;
        this.unfinished = unfinished;
        this.collection = collection;
    }

    /** The same threads, for the jobs of one collection. However many it has, another's next job waits for only one. */
    public Workers of(String name) {
        return new Workers(small, large, unfinished, name);
    }

    /** As many threads as can be kept busy, and no more than a modest heap can feed. */
    public static int defaultThreads() {
        long byMemory = Runtime.getRuntime().maxMemory() / (128 << 20);
        return (int) Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), byMemory));
    }

    private static Lane lane(String name, int threads) {
        return new Lane(
                new ScheduledThreadPoolExecutor(
                        threads,
                        new ThreadFactoryBuilder()
                                .setNameFormat("warcline-" + name + "-%d")
                                .setDaemon(true)
                                .build()),
                new FairQueue());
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

    /** How many jobs are running or waiting for a thread: those of one collection, if these workers are {@link #of} one. */
    public int backlog() {
        return collection.isEmpty() ? unfinished.size() : unfinished.count(collection);
    }

    private void submit(Job job, Duration delay) {
        job.counted = delay.isZero();
        if (job.counted) {
            unfinished.add(collection);
        }
        try {
            (job.size <= SMALL ? small : large).schedule(collection, delay, job);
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
                if (!large.threads.isShutdown()) {
                    failed(e);
                }
            } finally {
                if (wasCounted) {
                    unfinished.remove(collection);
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
                        Failures.withoutFullStop(cause));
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
        large.threads.shutdownNow();
        small.threads.shutdownNow();
    }

    /** Stops, and waits a little for the jobs to end. */
    @Override
    public void close() {
        stop();
        for (ExecutorService lane : List.of(large.threads, small.threads)) {
            if (!Uninterruptibles.awaitTerminationUninterruptibly(lane, Duration.ofSeconds(5))) {
                LOG.info("A job is still running, and is left behind");
            }
        }
    }
}
