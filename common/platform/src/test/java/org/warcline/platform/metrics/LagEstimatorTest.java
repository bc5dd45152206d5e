package org.warcline.platform.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.warcline.events.Offsets;

class LagEstimatorTest {
    private static Offsets.Progress progress(long done, long end) {
        TopicPartition partition = new TopicPartition("topic", 0);
        return new Offsets.Progress(Map.of(partition, done), Map.of(partition, end));
    }

    @Test
    void itIsTheTimeSinceTheFirstUnfinishedEventWasSeen() {
        LagEstimator delay = new LagEstimator();
        assertThat(delay.observe(progress(0, 10), Instant.ofEpochSecond(0))).hasSeconds(0);
        assertThat(delay.observe(progress(5, 20), Instant.ofEpochSecond(60))).hasSeconds(60);
        assertThat(delay.observe(progress(15, 30), Instant.ofEpochSecond(100))).hasSeconds(40);
        assertThat(delay.observe(progress(30, 30), Instant.ofEpochSecond(200))).hasSeconds(0);
    }
}
