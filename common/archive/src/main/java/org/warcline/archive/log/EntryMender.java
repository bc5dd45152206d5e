package org.warcline.archive.log;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.store.Store;

/** Mends the entries that the rules depend on as they are read, and closes the collection where it cannot. */
final class EntryMender {
    /** So many entries without a copy get one before the log is used. Fixity checks give the older ones theirs. */
    private static final int LOOK_BACK = 100;

    private final Store store;
    private final EntryFiles files;
    private final SkippedEntries skipped;

    EntryMender(Store store, EntryFiles files, SkippedEntries skipped) {
        this.store = store;
        this.files = files;
        this.skipped = skipped;
    }

    LogEntry require(StoredEntry.Reading reading, long number) throws IOException {
        if (reading.entry() != null) {
            return reading.entry();
        }
        throw reading.damage() != null ? reading.damage() : Failures.missing(store, Log.path(number));
    }

    void mend(long number) throws IOException {
        protect(files.readAndMend(number));
    }

    /** Reads the entry that is, or was a moment ago, the last. It names the latest entry of each kind. */
    StoredEntry.Reading readLast(long last) throws IOException {
        StoredEntry stored = files.readRecent(last);
        if (stored.second().entry() == null) {
            // Its copy comes last, so that a process which is killed here leaves the same work for the next.
            long first = last;
            while (first > Math.max(1, last - LOOK_BACK) && !files.hasCopy(first)) {
                first--;
            }
            for (long number = first; number < last; number++) {
                mend(number);
            }
        }
        return requireSound(
                stored,
                " If there is none, delete the file, and repeat any block or setting that was the last change to the collection.");
    }

    LogEntry requireOfKind(long number, String kind) throws IOException {
        LogEntry entry =
                requireNonNull(requireSound(files.readRecent(number), "").entry());
        if (!kind.equals(entry.kind())) {
            throw new ClosedCollectionException(
                    "%s is no %s entry, although a later entry says so. Run verify, and replace what it names from another copy of the archive."
                            .formatted(store.describe(Log.path(number)), kind));
        }
        return entry;
    }

    LogEntry requireSkipped(long number) throws IOException {
        String otherwise = " If there is none, delete both the file and %s, and check the blocks and the settings."
                .formatted(store.describe(SkippedEntries.path(number)));
        return requireNonNull(requireSound(files.readAndMend(number), otherwise).entry());
    }

    /** Reads an entry that the rules depend on. */
    private StoredEntry.Reading requireSound(StoredEntry stored, String otherwise) throws IOException {
        try {
            require(stored.best(), stored.number());
        } catch (IOException e) {
            throw NewerFormatException.caused(e) ? e : new ClosedCollectionException(Failures.describe(e) + otherwise);
        }
        if (stored.second().entry() == null && !protect(stored)) {
            throw new ClosedCollectionException(
                    "%s does not have the SHA-256 that the next entry has for it. Replace both from another copy of the archive."
                            .formatted(store.describe(Log.path(stored.number()))));
        }
        return stored.best();
    }

    /** Returns false if the entry has no sound copy, and is not what the next entry says. */
    private boolean protect(StoredEntry stored) throws IOException {
        LogEntry next = files.next(stored);
        boolean wasSkipped = next != null && SkippedEntries.wasSkipped(stored.best(), next);
        if (wasSkipped) {
            skipped.add(stored.number());
        }
        if (stored.second().entry() != null) {
            return true;
        }
        boolean sound = stored.first().entry() != null
                && (next == null
                        || wasSkipped
                        || stored.first().sha256().equals(next.previous())
                        || Json.isProven(requireNonNull(stored.first().json())));
        if (sound) {
            EntryFiles.whereWritable(() -> files.replaceCopy(stored));
        }
        return sound;
    }
}
