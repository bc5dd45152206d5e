package org.warcline.platform.health;

import io.micronaut.context.annotation.Factory;
import io.micronaut.health.HealthStatus;
import io.micronaut.management.health.indicator.HealthIndicator;
import io.micronaut.management.health.indicator.HealthResult;
import io.micronaut.management.health.indicator.annotation.Liveness;
import io.micronaut.management.health.indicator.annotation.Readiness;
import io.micronaut.scheduling.TaskExecutors;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.Predicate;
import org.warcline.events.run.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Answers the probes at /health/liveness and /health/readiness from the running parts of the process. */
@Factory
final class ComponentHealth {

    private final List<Component> components;
    private final Scheduler blocking;

    ComponentHealth(List<Component> components, @Named(TaskExecutors.BLOCKING) ExecutorService threads) {
        this.components = components;
        this.blocking = Schedulers.fromExecutor(threads);
    }

    @Singleton
    @Liveness
    HealthIndicator alive() {
        return whetherAll("alive", Component::isAlive);
    }

    @Singleton
    @Readiness
    HealthIndicator ready() {
        return whetherAll("ready", Component::isReady);
    }

    private HealthIndicator whetherAll(String name, Predicate<Component> isUp) {
        return () -> Mono.fromCallable(() -> HealthResult.builder(
                                name, components.stream().allMatch(isUp) ? HealthStatus.UP : HealthStatus.DOWN)
                        .build())
                .subscribeOn(blocking);
    }
}
