package org.warcline.platform.metrics;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.warcline.events.Offsets;

/** Tells how long a group is behind, from where its topics ended at earlier times. It needs to read no event. */
final class LagEstimator {
    private static final int MOST_SAMPLES = 1000;

    private record Sample(Instant at, Map<TopicPartition, Long> ends) {}

    private final Deque<Sample> unreached = new ArrayDeque<>();

    Duration observe(Offsets.Progress progress, Instant now) {
        if (unreached.size() < MOST_SAMPLES) {
            unreached.add(new Sample(now, progress.ends()));
        }
        while (!unreached.isEmpty() && progress.before(unreached.element().ends) == 0) {
            unreached.remove();
        }
        return unreached.isEmpty() ? Duration.ZERO : Duration.between(unreached.element().at, now);
    }
}
