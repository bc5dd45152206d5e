package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.kafka.common.KafkaException;
import org.junit.jupiter.api.Test;

class RepeatedFailuresTest {
    private final RepeatedFailures failures = new RepeatedFailures(ComponentFailure.Kind.SEARCH, "Indexing");

    private Optional<ComponentFailure> after(int times, Throwable failure) {
        IntStream.range(0, times).forEach(i -> failures.add(failure));
        return failures.failure();
    }

    @Test
    void onlyFourFailuresInARowAreReported() {
        assertThat(after(3, new IOException("old"))).isEmpty();
        failures.clear();
        assertThat(after(3, new IOException("old"))).isEmpty();
        assertThat(after(1, new IOException("no room")))
                .contains(new ComponentFailure(ComponentFailure.Kind.SEARCH, "Indexing keeps failing: no room"));
    }

    @Test
    void aCorruptKafkaLogIsToldFromOtherFailures() {
        assertThat(after(4, new KafkaException("Record batch at offset 7 is invalid, cause: bad crc"))
                        .map(ComponentFailure::kind))
                .contains(ComponentFailure.Kind.KAFKA_LOG);
        assertThat(after(1, new KafkaException("timed out")).map(ComponentFailure::kind))
                .contains(ComponentFailure.Kind.SEARCH);
    }
}
