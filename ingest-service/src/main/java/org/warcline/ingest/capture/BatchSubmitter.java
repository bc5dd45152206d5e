package org.warcline.ingest.capture;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.ingest.custody.Backpressure;
import org.warcline.ingest.custody.OfferedFile;
import org.warcline.ingest.custody.SubmissionService;
import org.warcline.ingest.request.DeadLetters;
import org.warcline.warc.framing.RefusedException;

/**
 * Takes one collection's messages from one partition into custody. While the collection is full or closed, they stay in
 * Kafka and are read again later, so that the other collections of the partition can go on. Its methods are called on
 * the consumer's thread.
 */
final class BatchSubmitter {
    /** What all inflows share. */
    record Dependencies(
            Bus bus,
            SubmissionService desk,
            Backpressure room,
            DeadLetters deadLetters,
            Workers workers,
            long batchSize) {}

    private final Dependencies means;
    private final Holdings holdings;
    private final int partition;
    private final PartitionRereader rereader;
    private final FailureReport report;

    /** Null until its stored range could be read. */
    private volatile @Nullable BatchBuilder lane;

    private @Nullable DeferredMessages arrears;
    private volatile boolean failing;
    private volatile boolean discarded;

    BatchSubmitter(Dependencies means, Holdings holdings, int partition) {
        this.means = means;
        this.holdings = holdings;
        this.partition = partition;
        this.rereader = new PartitionRereader(means.bus, holdings.name(), partition);
        this.report = new FailureReport(holdings, Concern.UNTAKEN, place());
        try {
            openLane();
        } catch (IOException e) {
            insist("read the offsets of " + place(), this::openLane);
        }
    }

    private String place() {
        return means.bus.topic(Channel.CAPTURES) + ", partition " + partition;
    }

    private void openLane() throws IOException {
        lane = new BatchBuilder(holdings, means.bus.incarnation(Channel.CAPTURES), partition);
    }

    void add(long offset, byte[] records, Supplier<Runnable> hold) throws IOException {
        BatchBuilder open = lane;
        if (arrears != null) {
            arrears.last = offset;
        } else if (open == null || (failing && open.isFull())) {
            arrears = new DeferredMessages(offset, hold.get());
        } else {
            open.add(offset, records, hold, means.batchSize);
        }
    }

    /** Whether the consumer should wait for it: only for a batch that is being handed in without trouble. */
    boolean isFull() {
        BatchBuilder open = lane;
        return open != null && open.isFull() && !failing && arrears == null;
    }

    /** @param begunBefore a batch that is this old is cut */
    void tick(Instant begunBefore) throws IOException {
        BatchBuilder open = lane;
        if (open == null) {
            return;
        }
        if (open.outdated) {
            throw new IOException("another replica has stored a batch of the same messages");
        }
        if (arrears != null && !open.isFull()) {
            catchUp(open, arrears);
        }
        BatchBuilder.ClosedBatch cut = open.next(begunBefore);
        if (cut != null) {
            open.busy = true;
            insist("take a batch of captures for " + holdings.name(), () -> handIn(open, cut), cut.batch().records);
        }
    }

    private void catchUp(BatchBuilder open, DeferredMessages left) throws IOException {
        PartitionRereader.Chunk chunk = left.read;
        if (chunk != null) {
            for (ConsumerRecord<String, byte[]> received : chunk.messages()) {
                CaptureMessage message = CaptureMessage.ifReadable(received).orElse(null);
                if (message != null) {
                    open.add(received.offset(), message.records(), left::hold, means.batchSize);
                }
            }
            left.first = chunk.next();
            left.read = null;
            left.reading = false;
        }
        if (left.first > left.last) {
            left.letGo();
            arrears = null;
        } else if (!left.reading) {
            long first = left.first;
            long last = left.last;
            left.reading = true;
            means.workers.of(holdings.name()).insist("read " + place() + " again", 0, () -> {
                left.read = discarded ? null : rereader.read(first, last);
            });
        }
    }

    private void insist(String what, Task task) {
        insist(what, task, () -> {});
    }

    /** @param scratch is closed once the task has succeeded, or is no longer wanted */
    private void insist(String what, Task task, Closeable scratch) {
        Task watched = report.watching(task, Backpressure::needsPerson);
        means.workers.of(holdings.name()).insist(what, 0, () -> {
            if (!discarded) {
                try {
                    watched.run();
                } catch (IOException | RuntimeException e) {
                    failing = true;
                    throw e;
                }
                report.clear();
            }
            scratch.close();
        });
    }

    private void handIn(BatchBuilder open, BatchBuilder.ClosedBatch cut) throws IOException {
        means.room.require(holdings);
        BatchBuilder.Batch batch = cut.batch();
        BatchBuilder.Range range = new BatchBuilder.Range(batch.first, batch.last);
        // A try that failed halfway may have stored the range.
        if (cut.serial() != null
                && !open.register.replace(cut.serial(), range)
                && !open.register.value().equals(Optional.of(range))) {
            open.outdated = true;
            return;
        }
        OfferedFile offer = OfferedFile.from(
                "%s, offsets %s to %s".formatted(place(), range.first(), range.last()),
                "captures-%s-%s-%s.warc".formatted(partition, range.first(), range.last()),
                null);
        try {
            means.desk.take(holdings, offer, batch.records.bytes().stream());
        } catch (RefusedException e) {
            refuse(offer, range, Failures.describe(e));
        }
        batch.release.run();
        failing = false;
        open.busy = false;
    }

    /** The dead letters are the messages as they came, which the batch no longer has. */
    private void refuse(OfferedFile offer, BatchBuilder.Range range, String cause) throws IOException {
        for (long next = range.first(); next <= range.last(); ) {
            PartitionRereader.Chunk chunk = rereader.read(next, range.last());
            means.deadLetters.addAll(
                    chunk.messages().stream()
                            .filter(message ->
                                    CaptureMessage.ifReadable(message).isPresent())
                            .toList(),
                    cause);
            next = chunk.next();
        }
        String letters = " Its messages are in " + means.bus.topic(Channel.DEAD_LETTERS) + ".";
        means.desk.refuse(holdings, offer, null, cause + letters).run();
    }

    /** Its messages will come again, here or at another replica. */
    void discard() throws IOException {
        discarded = true;
        BatchBuilder open = lane;
        if (open != null) {
            open.discard();
        }
    }
}
