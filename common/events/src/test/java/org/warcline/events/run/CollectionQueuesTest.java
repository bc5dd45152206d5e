package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CollectionQueuesTest {
    private final List<String> running = new ArrayList<>();
    private final CollectionQueues<String> lines = new CollectionQueues<>(
            collection -> running.stream().noneMatch(item -> item.startsWith(collection)), running::add);

    @Test
    void aCollectionWithoutRoomWaitsInOrderWhileOthersGoOn() {
        Stream.of("a1", "a2", "a3", "b1").forEach(item -> lines.add(item.substring(0, 1), item));
        assertThat(running).containsExactly("a1", "b1");
        running.remove("a1");
        lines.admit();
        assertThat(running).containsExactly("b1", "a2");
    }

    @Test
    void aHugeBacklogPausesTheConsumerUntilItIsCleared() {
        IntStream.range(0, 20_000).forEach(i -> lines.add("a", "a" + i));
        assertThat(lines.isFull()).isFalse();
        lines.add("a", "a-last");
        assertThat(lines.isFull()).isTrue();
        assertThat(lines.clear()).hasSize(20_000).doesNotContain("a0");
        assertThat(lines.isFull()).isFalse();
    }
}
