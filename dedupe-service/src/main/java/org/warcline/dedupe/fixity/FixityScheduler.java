package org.warcline.dedupe.fixity;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.TaskScheduler;
import jakarta.inject.Named;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.warcline.archive.Archive;
import org.warcline.events.run.EventLoop;
import org.warcline.platform.jobs.ScheduledFailureLog;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;

/** Looks for due fixity checks once a minute, or more often if fixity.interval is shorter than that. */
@Context
@Requires(env = ProcessRole.CONTINUOUS)
final class FixityScheduler {
    private final FixityChecker checker;
    private final ScheduledFailureLog failureLog;

    @SuppressWarnings("FutureReturnValueIgnored") // The task runs until the service stops.
    FixityScheduler(
            Archive archive,
            EventLoop writer,
            Metrics metrics,
            Clock clock,
            Settings settings,
            @Named(TaskExecutors.SCHEDULED) TaskScheduler scheduler,
            ScheduledFailureLog failureLog) {
        this.checker = new FixityChecker(
                archive, writer, metrics, clock, settings.fixity().rate());
        this.failureLog = failureLog;
        Duration interval = settings.fixity().interval().duration().orElse(null);
        if (interval != null) {
            scheduler.scheduleWithFixedDelay(
                    Duration.ofSeconds(1),
                    Collections.min(List.of(interval, Duration.ofMinutes(1))),
                    () -> check(interval));
        }
    }

    /** A task that threw would never be run again. */
    private void check(Duration interval) {
        try {
            checker.checkAllDue(interval);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            failureLog.handle(checker, e);
        }
    }
}
