package org.warcline.index.catalog.log;

import io.micronaut.scheduling.TaskScheduler;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.events.run.Component;
import org.warcline.events.run.ComponentFailure;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.jobs.ScheduledFailureLog;
import org.warcline.platform.metrics.Metrics;

/** Keeps the text index and the OutbackCDX feed up to date. Each runs by itself, so a slow one delays no other. */
public final class LogListeners implements Component {
    private static final Duration PAUSE = Duration.ofMillis(400);

    private final List<LogDispatcher> dispatchers;
    private final List<ScheduledFuture<?>> polling = new ArrayList<>();

    public LogListeners(
            Archive archive, IndexReplica replica, List<LogListener> listeners, Metrics metrics, Clock clock) {
        this.dispatchers = listeners.stream()
                .map(listener -> new LogDispatcher(archive, replica, listener, metrics, clock))
                .toList();
    }

    public void start(TaskScheduler scheduler, ScheduledFailureLog failureLog) {
        for (LogDispatcher dispatcher : dispatchers) {
            polling.add(scheduler.scheduleWithFixedDelay(PAUSE, PAUSE, () -> {
                try {
                    dispatcher.poll();
                } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
                    // A task that throws is never run again.
                    failureLog.handle(dispatcher.listener(), e);
                }
            }));
        }
    }

    /** How many log entries each listener is behind, by name. One that cannot tell counts as behind by the whole log. */
    public Map<String, Long> lags(Holdings holdings) throws IOException {
        Map<String, Long> lags = new LinkedHashMap<>();
        for (LogDispatcher dispatcher : dispatchers) {
            LogListener listener = dispatcher.listener();
            try {
                lags.put(listener.name(), listener.lag(holdings));
            } catch (IOException | IndexUnavailableException unknown) {
                lags.put(listener.name(), holdings.log().last());
            }
        }
        return lags;
    }

    @Override
    public Optional<ComponentFailure> failure() {
        return dispatchers.stream()
                .flatMap(dispatcher -> dispatcher.failure().stream())
                .findFirst();
    }

    @Override
    public void close() {
        polling.forEach(task -> task.cancel(true));
        dispatchers.forEach(LogDispatcher::close);
    }
}
