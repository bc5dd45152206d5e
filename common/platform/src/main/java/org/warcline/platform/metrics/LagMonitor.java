package org.warcline.platform.metrics;

import com.google.common.collect.Maps;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Requires;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Offsets;
import org.warcline.events.run.Component;
import org.warcline.events.run.Workers;
import org.warcline.platform.config.ProcessRole;

/**
 * Measures the lag of every group, not only this service's own, because a service that is down cannot report its own.
 */
@Context
@Requires(env = ProcessRole.CONTINUOUS)
final class LagMonitor implements Component {
    private final Workers workers = new Workers("lag", 1);

    LagMonitor(Bus bus, Metrics metrics) {
        Map<Group, LagEstimator> delays = Maps.toMap(List.of(Group.values()), group -> new LagEstimator());
        workers.repeat(Duration.ofSeconds(5), Duration.ofSeconds(15), "measure the lag", () -> {
            for (Map.Entry<Group, LagEstimator> group : delays.entrySet()) {
                Offsets.Progress progress = bus.offsets().of(group.getKey());
                metrics.set(
                        GaugeName.LAG_EVENTS,
                        progress.lag(),
                        "group",
                        group.getKey().label());
                metrics.set(
                        GaugeName.LAG_SECONDS,
                        group.getValue().observe(progress, Instant.now()).toSeconds(),
                        "group",
                        group.getKey().label());
            }
        });
    }

    @Override
    public void close() {
        workers.close();
    }
}
