package org.warcline.ingest.kafka.captures;

import java.io.Closeable;
import java.io.IOException;
import java.time.Clock;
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
import org.warcline.ingest.kafka.DeadLetters;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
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
            SubmissionService submissionService,
            Backpressure backpressure,
            DeadLetters deadLetters,
            Workers workers,
            long batchSize,
            Clock clock) {}

    private final Dependencies dependencies;
    private final Holdings holdings;
    private final int partition;
    private final PartitionRereader rereader;
    private final FailureReport report;

    /** Null until its stored range could be read. */
    private volatile @Nullable BatchBuilder builder;

    private @Nullable DeferredMessages deferred;
    private volatile boolean failing;
    private volatile boolean discarded;

    BatchSubmitter(Dependencies dependencies, Holdings holdings, int partition) {
        this.dependencies = dependencies;
        this.holdings = holdings;
        this.partition = partition;
        this.rereader = new PartitionRereader(dependencies.bus, holdings.name(), partition);
        this.report = new FailureReport(holdings, Concern.UNTAKEN, place());
        try {
            openBuilder();
        } catch (IOException e) {
            retryUntilDone("read the offsets of " + place(), this::openBuilder);
        }
    }

    private String place() {
        return dependencies.bus.topic(Channel.CAPTURES) + ", partition " + partition;
    }

    private void openBuilder() throws IOException {
        builder = new BatchBuilder(
                holdings, dependencies.bus.incarnation(Channel.CAPTURES), partition, dependencies.clock);
    }

    void add(long offset, byte[] records, Supplier<Runnable> hold) throws IOException {
        BatchBuilder open = builder;
        if (deferred != null) {
            deferred.last = offset;
        } else if (open == null || (failing && open.isFull())) {
            deferred = new DeferredMessages(offset, hold.get());
        } else {
            open.add(offset, records, hold, dependencies.batchSize);
        }
    }

    /** Whether the consumer should wait for it: only for a batch that is being handed in without trouble. */
    boolean isFull() {
        BatchBuilder open = builder;
        return open != null && open.isFull() && !failing && deferred == null;
    }

    /** @param begunBefore a batch that is this old is cut */
    void tick(Instant begunBefore) throws IOException {
        BatchBuilder open = builder;
        if (open == null) {
            return;
        }
        if (open.outdated) {
            throw new IOException("another replica has stored a batch of the same messages");
        }
        if (deferred != null && !open.isFull()) {
            catchUp(open, deferred);
        }
        BatchBuilder.ClosedBatch closed = open.next(begunBefore);
        if (closed != null) {
            open.busy = true;
            retryUntilDone(
                    "take a batch of captures for " + holdings.name(),
                    () -> submit(open, closed),
                    closed.batch().records);
        }
    }

    private void catchUp(BatchBuilder open, DeferredMessages left) throws IOException {
        PartitionRereader.Chunk chunk = left.read;
        if (chunk != null) {
            for (ConsumerRecord<String, byte[]> received : chunk.messages()) {
                CaptureMessage message = CaptureMessage.ifReadable(received).orElse(null);
                if (message != null) {
                    open.add(received.offset(), message.records(), left::hold, dependencies.batchSize);
                }
            }
            left.first = chunk.next();
            left.read = null;
            left.reading = false;
        }
        if (left.first > left.last) {
            left.markAllRead();
            deferred = null;
        } else if (!left.reading) {
            long first = left.first;
            long last = left.last;
            left.reading = true;
            dependencies.workers.of(holdings.name()).insist("read " + place() + " again", 0, () -> {
                left.read = discarded ? null : rereader.read(first, last);
            });
        }
    }

    private void retryUntilDone(String what, Task task) {
        retryUntilDone(what, task, () -> {});
    }

    /** @param scratch is closed once the task has succeeded, or is no longer wanted */
    private void retryUntilDone(String what, Task task, Closeable scratch) {
        Task watched = report.watching(task, Backpressure::needsPerson);
        dependencies.workers.of(holdings.name()).insist(what, 0, () -> {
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

    private void submit(BatchBuilder open, BatchBuilder.ClosedBatch closed) throws IOException {
        dependencies.backpressure.requireCapacity(holdings);
        BatchBuilder.Batch batch = closed.batch();
        BatchBuilder.Range range = new BatchBuilder.Range(batch.first, batch.last);
        // A try that failed halfway may have stored the range.
        if (closed.serial() != null
                && !open.register.replace(closed.serial(), range)
                && !open.register.value().equals(Optional.of(range))) {
            open.outdated = true;
            return;
        }
        OfferedFile offered = OfferedFile.from(
                "%s, offsets %s to %s".formatted(place(), range.first(), range.last()),
                "captures-%s-%s-%s.warc".formatted(partition, range.first(), range.last()),
                null);
        try {
            dependencies.submissionService.submit(holdings, offered, batch.records.bytes().stream());
        } catch (RefusedException e) {
            refuse(offered, range, Failures.describe(e));
        }
        batch.release.run();
        failing = false;
        open.busy = false;
    }

    /** The dead letters are the messages as they came, which the batch no longer has. */
    private void refuse(OfferedFile offered, BatchBuilder.Range range, String cause) throws IOException {
        for (long next = range.first(); next <= range.last(); ) {
            PartitionRereader.Chunk chunk = rereader.read(next, range.last());
            dependencies.deadLetters.addAll(
                    chunk.messages().stream()
                            .filter(message ->
                                    CaptureMessage.ifReadable(message).isPresent())
                            .toList(),
                    cause);
            next = chunk.next();
        }
        String letters = " Its messages are in " + dependencies.bus.topic(Channel.DEAD_LETTERS) + ".";
        dependencies
                .submissionService
                .refuse(holdings, offered, null, cause + letters)
                .run();
    }

    /** Its messages will come again, here or at another replica. */
    void discard() throws IOException {
        discarded = true;
        BatchBuilder open = builder;
        if (open != null) {
            open.discard();
        }
    }
}
