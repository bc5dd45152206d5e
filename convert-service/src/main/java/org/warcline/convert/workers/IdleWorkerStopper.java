package org.warcline.convert.workers;

import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;

/** Gives back the memory of the worker processes that have had no work for a while. */
@Singleton
final class IdleWorkerStopper {
    private final WorkerPool pool;

    IdleWorkerStopper(WorkerPool pool) {
        this.pool = pool;
    }

    @Scheduled(initialDelay = "1m", fixedDelay = "1m")
    void stopIdleWorkers() {
        pool.stopIdleWorkers();
    }
}
