package org.warcline.convert;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.warcline.archive.Archive;
import org.warcline.convert.derive.DerivationConsumer;
import org.warcline.convert.policy.PolicyReloader;
import org.warcline.convert.workers.WorkerConfig;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.platform.http.AnnouncedUrl;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/** Starts the service's consumer. Its worker processes start when there is work for them, or a command expects some. */
@Factory
final class ConvertBeans {
    @Singleton
    PolicyReloader policies(Settings settings) {
        return new PolicyReloader(settings);
    }

    @Singleton
    WorkerPool workerPool(Settings settings, Clock clock) {
        return new WorkerPool(WorkerConfig.of(settings), clock);
    }

    @Context
    Component deriver(
            Archive archive,
            Bus bus,
            PolicyReloader policyReloader,
            WorkerPool pool,
            Metrics metrics,
            Clock clock,
            AnnouncedUrl url) {
        return new EventLoop(
                bus, Group.CONVERT, new DerivationConsumer(archive, bus, policyReloader, pool, metrics, clock, url));
    }
}
