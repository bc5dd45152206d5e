package org.warcline.ingest.kafka.captures;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.TestClock;

class BatchBuilderTest {
    private final TestClock clock = new TestClock();

    @TempDir
    Path root;

    private BatchBuilder builderWith(long... offsets) throws IOException {
        BatchBuilder builder = new BatchBuilder(
                new Archive(new FolderStore(root), new Scratch(root)).collection("c"), "topic", 0, clock);
        for (long offset : offsets) {
            builder.add(offset, Octs.bytes(offset + ";"), () -> () -> {}, 1000);
        }
        return builder;
    }

    private static String next(BatchBuilder builder) throws IOException {
        BatchBuilder.ClosedBatch closed = builder.next(Instant.MAX);
        return closed == null ? "none" : closed.batch().records.bytes().toLatin1() + " after " + closed.serial();
    }

    @Test
    void messagesThatComeAgainAreCutAsTheyWereBefore() throws IOException {
        BatchBuilder first = builderWith(3, 5);
        assertThat(next(first)).isEqualTo("3;5; after 0");
        first.register.replace(0, new BatchBuilder.Range(3, 5));

        assertThat(next(builderWith(1, 3)))
                .as("half of a stored range waits for the rest, however old")
                .isEqualTo("none");
        BatchBuilder again = builderWith(1, 3, 5, 8);
        assertThat(List.of(next(again), next(again))).containsExactly("3;5; after null", "8; after 1");
        assertThat(next(builderWith(5, 8))).as("its first offset was committed").isEqualTo("8; after 1");
        assertThat(again.register.replace(0, new BatchBuilder.Range(3, 8)))
                .as("a replica that had not heard of the range")
                .isFalse();
    }

    @Test
    void aBatchIsClosedOnceItsFirstMessageIsOldEnough() throws IOException {
        Duration age = Duration.ofMinutes(5);
        BatchBuilder builder = builderWith(1);
        clock.advance(Duration.ofMinutes(4));
        builder.add(2, Octs.bytes("2;"), () -> () -> {}, 1000);
        assertThat(builder.next(clock.instant().minus(age))).isNull();
        clock.advance(Duration.ofMinutes(2));
        assertThat(builder.next(clock.instant().minus(age))
                        .batch()
                        .records
                        .bytes()
                        .toLatin1())
                .isEqualTo("1;2;");
    }

    @Test
    void aFullBatchIsClosedAtOnceButWaitsForTheOneBeingSubmitted() throws IOException {
        BatchBuilder builder = builderWith(1);
        builder.add(2, new byte[1000], () -> () -> {}, 1000);
        builder.submitting = true;
        assertThat(builder.next(Instant.MIN)).isNull();
        builder.submitting = false;
        assertThat(builder.next(Instant.MIN).batch().last).isEqualTo(2);
    }
}
