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
 * Submits the batches of one collection from one partition. While the collection cannot accept files, its messages are
 * left in Kafka and read again later, so that the other collections of the partition can go on. Its methods are called
 * on the consumer's thread.
 */
final class BatchSubmitter {
    /** What the submitters of all collections and partitions share. */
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
        this.report = new FailureReport(holdings, Concern.UNTAKEN, partitionName());
        try {
            openBuilder();
        } catch (IOException e) {
            retryUntilDone("read the offsets of " + partitionName(), this::openBuilder);
        }
    }

    private String partitionName() {
        return dependencies.bus.topic(Channel.CAPTURES) + ", partition " + partition;
    }

    private void openBuilder() throws IOException {
        builder = new BatchBuilder(
                holdings, dependencies.bus.incarnation(Channel.CAPTURES), partition, dependencies.clock);
    }

    void add(long offset, byte[] records, Supplier<Runnable> hold) throws IOException {
        BatchBuilder current = builder;
        if (deferred != null) {
            deferred.last = offset;
        } else if (current == null || (failing && current.isFull())) {
            deferred = new DeferredMessages(offset, hold.get());
        } else {
            current.add(offset, records, hold, dependencies.batchSize);
        }
    }

    /**
     * Whether the consumer should pause. It pauses for a batch that is being submitted, but not for one that keeps
     * failing.
     */
    boolean isFull() {
        BatchBuilder current = builder;
        return current != null && current.isFull() && !failing && deferred == null;
    }

    /** @param openedBefore a batch that was opened before this time is closed and submitted */
    void tick(Instant openedBefore) throws IOException {
        BatchBuilder current = builder;
        if (current == null) {
            return;
        }
        if (current.outdated) {
            throw new IOException("another replica has stored a batch of the same messages");
        }
        if (deferred != null && !current.isFull()) {
            readDeferred(current, deferred);
        }
        BatchBuilder.ClosedBatch closed = current.next(openedBefore);
        if (closed != null) {
            current.submitting = true;
            retryUntilDone(
                    "take a batch of captures for " + holdings.name(),
                    () -> submit(current, closed),
                    closed.batch().records);
        }
    }

    private void readDeferred(BatchBuilder current, DeferredMessages pending) throws IOException {
        PartitionRereader.Chunk chunk = pending.read;
        if (chunk != null) {
            for (ConsumerRecord<String, byte[]> received : chunk.messages()) {
                CaptureMessage message = CaptureMessage.ifReadable(received).orElse(null);
                if (message != null) {
                    current.add(received.offset(), message.records(), pending::hold, dependencies.batchSize);
                }
            }
            pending.first = chunk.next();
            pending.read = null;
            pending.reading = false;
        }
        if (pending.first > pending.last) {
            pending.releaseOneHold();
            deferred = null;
        } else if (!pending.reading) {
            long first = pending.first;
            long last = pending.last;
            pending.reading = true;
            dependencies.workers.of(holdings.name()).insist("read " + partitionName() + " again", 0, () -> {
                pending.read = discarded ? null : rereader.read(first, last);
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

    private void submit(BatchBuilder current, BatchBuilder.ClosedBatch closed) throws IOException {
        dependencies.backpressure.requireCapacity(holdings);
        BatchBuilder.Batch batch = closed.batch();
        BatchBuilder.Range range = new BatchBuilder.Range(batch.first, batch.last);
        // A try that failed halfway may have stored the range.
        if (closed.serial() != null
                && !current.register.replace(closed.serial(), range)
                && !current.register.value().equals(Optional.of(range))) {
            current.outdated = true;
            return;
        }
        OfferedFile offered = OfferedFile.from(
                "%s, offsets %s to %s".formatted(partitionName(), range.first(), range.last()),
                "captures-%s-%s-%s.warc".formatted(partition, range.first(), range.last()),
                null);
        try {
            dependencies.submissionService.submit(holdings, offered, batch.records.bytes().stream());
        } catch (RefusedException e) {
            refuse(offered, range, Failures.describe(e));
        }
        batch.release.run();
        failing = false;
        current.submitting = false;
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
        String advice = " Its messages are in " + dependencies.bus.topic(Channel.DEAD_LETTERS) + ".";
        dependencies
                .submissionService
                .refuse(holdings, offered, null, cause + advice)
                .run();
    }

    /** Its messages will come again, here or at another replica. */
    void discard() throws IOException {
        discarded = true;
        BatchBuilder current = builder;
        if (current != null) {
            current.discard();
        }
    }
}
