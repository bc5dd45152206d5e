package org.warcline.platform.metrics;

import com.google.common.collect.Maps;
import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Offsets;
import org.warcline.platform.settings.loading.ProcessRole;

/** Measures the lag of every group, not only this service's own, because a service that is down cannot report its own. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class LagMonitor {

    private final Map<Group, LagEstimator> estimators =
            Maps.toMap(List.of(Group.values()), group -> new LagEstimator());
    private final Bus bus;
    private final Metrics metrics;
    private final Clock clock;

    LagMonitor(Bus bus, Metrics metrics, Clock clock) {
        this.bus = bus;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Scheduled(initialDelay = "5s", fixedDelay = "15s")
    void measureTheLag() throws IOException {
        for (Map.Entry<Group, LagEstimator> group : estimators.entrySet()) {
            Offsets.Progress progress = bus.offsets().of(group.getKey());
            String label = group.getKey().label();
            metrics.set(GaugeName.LAG_EVENTS, progress.lag(), "group", label);
            metrics.set(
                    GaugeName.LAG_SECONDS,
                    group.getValue().observe(progress, clock.instant()).toSeconds(),
                    "group",
                    label);
        }
    }
}
