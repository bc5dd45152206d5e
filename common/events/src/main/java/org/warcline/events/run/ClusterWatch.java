package org.warcline.events.run;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.events.Bus;

/** Calls for a restart once Kafka has lost its topics: only a service that starts makes them again and refills them. */
public final class ClusterWatch implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterWatch.class);

    private final Workers workers = new Workers("watch", 1);
    private volatile boolean alive = true;

    public ClusterWatch(Bus bus, Duration pause) {
        workers.repeat(pause, pause, "reach Kafka", () -> {
            if (alive && bus.hasLostTopics()) {
                alive = false;
                LOG.error(
                        "Kafka has lost Warcline's topics. Restart this service: all state is then made again from the archive.");
            }
        });
    }

    @Override
    public boolean isReady() {
        return alive;
    }

    @Override
    public boolean isAlive() {
        return alive;
    }

    @Override
    public void close() {
        workers.close();
    }
}
