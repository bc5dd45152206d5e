package org.warcline.archive.log;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.warcline.archive.store.Store;

/** Finds the number of a log's last entry. It probes from the last that it knows, because a listing would grow with the log. */
final class LogEnd {
    /** For so long, a writer to a remote store takes the end that it has seen for the end, and finds out by its write. */
    private static final Duration TRUSTED = Duration.ofSeconds(5);

    private final Store store;
    private final EntryFiles files;
    private final AtomicLong seen = new AtomicLong();

    /** When the entry that was seen was last known to be there. */
    private volatile long seenAt = System.nanoTime() - TRUSTED.toNanos();

    LogEnd(Store store, EntryFiles files) {
        this.store = store;
        this.files = files;
    }

    long find() throws IOException {
        long known = seen.get();
        boolean wasRecent = isRecent();
        if (known > 0 && !wasRecent && !store.exists(Log.path(known))) {
            if (!files.hasCopy(known)) {
                known = 0;
            } else if (known == 1 || store.exists(Log.path(known - 1))) {
                // If more is gone, somebody may be removing the collection.
                files.readAndMend(known);
            }
        }
        // Each step forward is followed by one of two or more, so a single lost entry is not taken for the end.
        for (long stride = known == 0 ? 2 : 1; stride > 0; ) {
            if (files.isTaken(known + stride)) {
                known += stride;
                stride *= 2;
            } else {
                stride /= 2;
            }
        }
        seen.set(known);
        if (!wasRecent) {
            seenAt = System.nanoTime();
        }
        return known;
    }

    /** The number of an entry that was the last a moment ago. Others may have followed it. */
    long recent() throws IOException {
        return isRecent() ? seen.get() : find();
    }

    void written(long number) {
        seen.accumulateAndGet(number, Math::max);
        seenAt = System.nanoTime();
    }

    private boolean isRecent() {
        return store.isRemote() && System.nanoTime() - seenAt < TRUSTED.toNanos();
    }
}
