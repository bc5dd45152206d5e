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
 * Gathers one collection's messages from one partition into files. A batch's offsets are stored before it is handed in.
 * Whoever reads those messages again makes the same file of them, which the archive then knows.
 */
final class BatchBuilder {
    record Range(long first, long last) implements Versioned {}

    /** The messages so far. Only the first is held, which keeps the others from being committed too. */
    static final class Batch {
        final Spool records;
        final long first;
        final Runnable release;
        final Instant begun;
        long last;

        Batch(Spool records, long first, Runnable release, Instant begun) {
            this.records = records;
            this.first = first;
            this.release = release;
            this.begun = begun;
        }
    }

    /** @param serial of the register's reading that it must follow; null if its range is stored already */
    record ClosedBatch(Batch batch, @Nullable Long serial) {}

    final Holdings holdings;
    final int partition;
    final Register<Range> register;
    private final Clock clock;
    private final Range stored;
    private final Deque<ClosedBatch> closedBatches = new ArrayDeque<>();
    private long serial;
    private @Nullable Batch open;

    /** One batch at a time is handed in, so that a stored range proves all before it to be in custody. */
    volatile boolean busy;

    /** Another replica has cut these messages differently, so they must be read again. */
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
        // The first offset of a batch is committed only after its custody.
        if (open == null && offset <= stored.last && offset != stored.first) {
            return;
        }
        open = open != null
                ? open
                : new Batch(new Spool(holdings.scratch(), 1 << 20), offset, hold.get(), clock.instant());
        open.records.write(records);
        open.last = offset;
        if (isRepeat(open) ? offset >= stored.last : open.records.size() >= batchSize) {
            closeBatch(open);
        }
    }

    private boolean isRepeat(Batch batch) {
        return batch.first == stored.first;
    }

    private void closeBatch(Batch batch) {
        closedBatches.add(new ClosedBatch(batch, isRepeat(batch) ? null : serial++));
        open = null;
    }

    /** The batch to hand in now, if there is one. */
    @Nullable
    ClosedBatch next(Instant begunBefore) {
        if (open != null && !isRepeat(open) && open.begun.isBefore(begunBefore) && closedBatches.isEmpty()) {
            closeBatch(open);
        }
        return busy ? null : closedBatches.poll();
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
