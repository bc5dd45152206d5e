package org.warcline.events.run;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.events.Bus;
import org.warcline.events.PartitionsChangedException;

/**
 * Calls for a restart once Kafka has lost or changed its topics: only a service that starts makes them again and
 * refills them.
 */
public final class ClusterWatch implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterWatch.class);

    private final Workers workers = new Workers("watch", 1);
    private volatile @Nullable String stoppedBecause;

    public ClusterWatch(Bus bus, Duration pause) {
        workers.repeat(pause, pause, "reach Kafka", () -> {
            try {
                if (isAlive() && bus.hasLostTopics()) {
                    end(
                            "Kafka has lost Warcline's topics. Restart this service: all state is then made again from the archive.");
                }
            } catch (PartitionsChangedException e) {
                end(Failures.describe(e));
            }
        });
    }

    private void end(String why) {
        LOG.error("{}", why);
        stoppedBecause = why;
    }

    @Override
    public boolean isReady() {
        return isAlive();
    }

    @Override
    public boolean isAlive() {
        return stoppedBecause == null;
    }

    @Override
    public Optional<ComponentFailure> failure() {
        return Optional.ofNullable(stoppedBecause)
                .map(why -> new ComponentFailure(ComponentFailure.Kind.PIPELINE, why));
    }

    @Override
    public void close() {
        workers.close();
    }
}
