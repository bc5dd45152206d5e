package org.warcline.platform.jobs;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.micronaut.context.annotation.Primary;
import io.micronaut.context.annotation.Replaces;
import io.micronaut.scheduling.DefaultTaskExceptionHandler;
import io.micronaut.scheduling.TaskExceptionHandler;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;

/** Logs why a {@code @Scheduled} method has failed. It runs again soon, so one cause is logged only now and then. */
@Singleton
@Primary
@Replaces(DefaultTaskExceptionHandler.class)
public final class ScheduledFailureLog implements TaskExceptionHandler<Object, Throwable> {

    private static final Logger LOG = LoggerFactory.getLogger(ScheduledFailureLog.class);

    private final Cache<String, Boolean> logged = CacheBuilder.newBuilder()
            .maximumSize(100)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();
    private volatile boolean stopping;

    @Override
    public void handle(@Nullable Object bean, Throwable failure) {
        String line = "%s failed: %s"
                .formatted(
                        bean == null ? "A scheduled task" : bean.getClass().getSimpleName(),
                        Failures.withoutFullStop(Failures.describe(failure)));
        if (!stopping && logged.asMap().putIfAbsent(line, true) == null) {
            LOG.warn("{}. Nothing is lost, and it will be tried again.", line);
            LOG.debug("The failure in full", failure);
        }
    }

    /** A task that is interrupted because the service stops has not failed. */
    public void expectInterrupts() {
        stopping = true;
    }
}
