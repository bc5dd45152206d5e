package org.warcline.convert.workers;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.receipt.Accepted;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.events.run.ComponentFailure;
import org.warcline.events.run.RepeatedFailures;
import org.warcline.events.run.Workers;
import org.warcline.platform.concurrent.TaskResults;

/** The worker processes. They start when they are needed or expected, and end when they have had no work for a while. */
public final class WorkerPool implements AutoCloseable {
    /** In bytes, once decoded. It is as much as a whole file may hold in the lane for small ones. */
    public static final long LARGE_PAYLOAD = Workers.SMALL * Accepted.USUAL_RATIO;

    private static final Logger LOG = LoggerFactory.getLogger(WorkerPool.class);
    private static final Duration IDLE = Duration.ofMinutes(10);

    private static final int STARTED_AHEAD = 2;

    private record Idle(WorkerProcess worker, Instant since) {}

    private final WorkerConfig config;
    private final Clock clock;
    private final Semaphore permits;
    private final Semaphore largePermits;
    private final ScheduledThreadPoolExecutor timeouts = new ScheduledThreadPoolExecutor(
            1,
            new ThreadFactoryBuilder()
                    .setNameFormat("warcline-worker-timeouts")
                    .setDaemon(true)
                    .build());
    private final Set<WorkerProcess> all = new HashSet<>();
    private final Deque<Idle> idle = new ArrayDeque<>();
    private final RepeatedFailures failedStarts = new RepeatedFailures(ComponentFailure.Kind.DERIVATION, "Derivation");
    private boolean hasStarted;
    private boolean closed;

    public WorkerPool(WorkerConfig config, Clock clock) {
        this.config = config;
        this.clock = clock;
        this.permits = new Semaphore(config.count(), true);
        this.largePermits = new Semaphore(Math.max(1, config.count() - 1), true);
        timeouts.setRemoveOnCancelPolicy(true);
    }

    public WorkerConfig config() {
        return config;
    }

    /**
     * Waits for a free worker. A lease is for one payload, so a small file never waits for the whole of a large one.
     * If there are several workers, large payloads leave one of them to the others.
     */
    public WorkerLease lease(DecodedPayload payload) throws InterruptedIOException {
        if (isLarge(payload)) {
            acquire(largePermits);
        }
        try {
            acquire(permits);
        } catch (InterruptedIOException e) {
            largePermits.release(isLarge(payload) ? 1 : 0);
            throw e;
        }
        return new WorkerLease(this, payload);
    }

    /** Starts workers in the background. Each takes seconds to be ready, which a small ingest would otherwise wait for. */
    public void startAhead() {
        for (int started = 0; started < STARTED_AHEAD && permits.tryAcquire(); started++) {
            Thread starter = new Thread(this::startIdleWorker, "warcline-worker-start");
            starter.setDaemon(true);
            starter.start();
        }
    }

    private void startIdleWorker() {
        try {
            keepIdle(idleOrNew());
        } catch (IOException e) {
            LOG.debug("A worker could not be started ahead. The first payload will try again", e);
        } finally {
            permits.release();
        }
    }

    private synchronized void keepIdle(WorkerProcess worker) {
        idle.push(new Idle(worker, clock.instant()));
    }

    private static boolean isLarge(DecodedPayload payload) {
        return payload.bytes().size() > LARGE_PAYLOAD;
    }

    private static void acquire(Semaphore free) throws InterruptedIOException {
        try {
            free.acquire();
        } catch (InterruptedException e) {
            throw TaskResults.stopping();
        }
    }

    /** Present while no worker process can be started. */
    public Optional<ComponentFailure> failure() {
        return failedStarts.failure();
    }

    WorkerProcess take() throws IOException {
        try {
            WorkerProcess worker = idleOrNew();
            failedStarts.clear();
            return worker;
        } catch (IOException e) {
            failedStarts.add(e);
            throw e;
        }
    }

    private WorkerProcess idleOrNew() throws IOException {
        WorkerProcess worker;
        synchronized (this) {
            checkOpen();
            if (!idle.isEmpty()) {
                return idle.pop().worker;
            }
            if (!hasStarted) {
                // A process that was killed leaves the folders of its workers.
                WorkerProcess.delete(config.scratch());
                hasStarted = true;
            }
            worker = new WorkerProcess(config, timeouts);
            all.add(worker);
        }
        try {
            worker.awaitReady();
            return worker;
        } catch (IOException e) {
            discard(worker);
            throw e;
        }
    }

    synchronized void checkOpen() throws InterruptedIOException {
        if (closed) {
            throw new InterruptedIOException("the service is stopping");
        }
    }

    void giveBack(@Nullable WorkerProcess worker, DecodedPayload payload) {
        if (worker != null) {
            keepIdle(worker);
        }
        permits.release();
        largePermits.release(isLarge(payload) ? 1 : 0);
    }

    synchronized void discard(WorkerProcess worker) {
        try {
            if (all.remove(worker)) {
                worker.close();
            }
        } catch (IOException e) {
            LOG.debug("A worker's folder could not be removed", e);
        }
    }

    synchronized void stopIdleWorkers() {
        while (!idle.isEmpty() && idle.getLast().since.plus(IDLE).isBefore(clock.instant())) {
            discard(idle.removeLast().worker);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timeouts.shutdownNow();
        List.copyOf(all).forEach(this::discard);
    }
}
