package org.warcline.ingest.kafka.captures;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A range of messages that were left in their partition because their collection could not accept files. The first
 * offset stays uncommitted until all have been read again and their batches have been accepted.
 */
final class DeferredMessages {
    private final Runnable release;
    private final AtomicInteger holds = new AtomicInteger(1);

    /** The offsets of those that are yet to be read again. */
    long first;

    long last;

    /** Whether a worker is reading the next of them. It leaves them in {@link #read}. */
    boolean reading;

    volatile PartitionRereader.@Nullable Chunk read;

    DeferredMessages(long offset, Runnable release) {
        this.first = offset;
        this.last = offset;
        this.release = release;
    }

    /** For a batch of these messages. Returns what ends the hold. */
    Runnable hold() {
        holds.incrementAndGet();
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                releaseOneHold();
            }
        };
    }

    /** Called once when all messages have been read again, and once for each of their batches. */
    void releaseOneHold() {
        if (holds.decrementAndGet() == 0) {
            release.run();
        }
    }
}
