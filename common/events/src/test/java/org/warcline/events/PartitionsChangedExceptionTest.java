package org.warcline.events;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PartitionsChangedExceptionTest {
    private static void check(Integer configured, Map<String, Integer> found) throws IOException {
        PartitionsChangedException.check(new Cluster(Map.of(), "w", configured, null), new TreeMap<>(found));
    }

    @Test
    void aTopicThatHasBeenGivenMorePartitionsIsNamed() {
        assertThatThrownBy(() -> check(null, Map.of("w.a", 2, "w.b", 3)))
                .hasMessageStartingWith("The topic w.b has 3 partitions, and others have 2");
    }

    @Test
    void theSettingMustAgreeWithTopicsThatExist() throws IOException {
        check(4, Map.of());
        check(2, Map.of("w.a", 2));
        assertThatThrownBy(() -> check(4, Map.of("w.a", 2)))
                .hasMessageStartingWith("kafka.partitions is 4, and the topics have 2");
    }
}
