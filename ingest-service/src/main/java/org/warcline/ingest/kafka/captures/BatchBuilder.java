package org.warcline.ingest.kafka.captures;

import static java.util.Objects.requireNonNullElse;

import com.google.common.io.Closer;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;
import org.warcline.warc.bytes.Spool;

/**
 * Collects one collection's messages from one partition into batches, each of which becomes a WARC file. The range of
 * a batch's offsets is stored before it is submitted. If Kafka delivers those messages again, they make the same file,
 * which the archive recognises as a duplicate.
 */
final class BatchBuilder {
    record Range(long first, long last) implements Versioned {}

    /** The records of a batch. Holding its first offset is enough to keep all of its messages from being committed. */
    static final class Batch {
        final Spool records;
        final long first;
        final Runnable release;
        final Instant openedAt;
        long last;

        Batch(Spool records, long first, Runnable release, Instant openedAt) {
            this.records = records;
            this.first = first;
            this.release = release;
            this.openedAt = openedAt;
        }
    }

    /**
     * @param serial the version of the stored range that this batch's range must replace; null if its range is stored
     *     already
     */
    record ClosedBatch(Batch batch, @Nullable Long serial) {}

    final Holdings holdings;
    final int partition;
    final Register<Range> register;
    private final Clock clock;
    private final Range stored;
    private final Deque<ClosedBatch> closedBatches = new ArrayDeque<>();
    private long serial;
    private @Nullable Batch open;

    /** Batches are submitted one at a time, so that a stored range proves that all earlier batches were accepted. */
    volatile boolean submitting;

    /** Another replica has divided these messages into other batches, so they must be read again. */
    volatile boolean outdated;

    BatchBuilder(Holdings holdings, String incarnation, int partition, Clock clock) throws IOException {
        this.clock = clock;
        this.holdings = holdings;
        this.partition = partition;
        this.register = Register.of(
                holdings.store(), ArchiveLayout.CAPTURE_BATCHES, incarnation + " " + partition, Range.class);
        Register.Reading<Range> latest = register.read();
        this.serial = latest.serial();
        this.stored = requireNonNullElse(latest.value(), new Range(-1, -1));
    }

    void add(long offset, byte[] records, Supplier<Runnable> hold, long batchSize) throws IOException {
        // A batch's first offset is committed only after the batch was accepted, so these messages are in the archive
        // already.
        if (open == null && offset <= stored.last && offset != stored.first) {
            return;
        }
        open = open != null
                ? open
                : new Batch(new Spool(holdings.scratch(), 1 << 20), offset, hold.get(), clock.instant());
        open.records.write(records);
        open.last = offset;
        if (repeatsStoredRange(open) ? offset >= stored.last : open.records.size() >= batchSize) {
            closeBatch(open);
        }
    }

    private boolean repeatsStoredRange(Batch batch) {
        return batch.first == stored.first;
    }

    private void closeBatch(Batch batch) {
        closedBatches.add(new ClosedBatch(batch, repeatsStoredRange(batch) ? null : serial++));
        open = null;
    }

    /** The batch to submit now, if there is one. An open batch that was begun before the given time is closed first. */
    @Nullable
    ClosedBatch next(Instant openedBefore) {
        if (open != null
                && !repeatsStoredRange(open)
                && open.openedAt.isBefore(openedBefore)
                && closedBatches.isEmpty()) {
            closeBatch(open);
        }
        return submitting ? null : closedBatches.poll();
    }

    boolean isFull() {
        return !closedBatches.isEmpty();
    }

    void discard() throws IOException {
        try (Closer closer = Closer.create()) {
            Stream.concat(Stream.ofNullable(open), closedBatches.stream().map(ClosedBatch::batch))
                    .forEach(batch -> closer.register(batch.records));
        }
    }
}
