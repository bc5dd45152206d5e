package org.warcline.archive.log;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;

/** Stores each log entry twice, and mends either file from the other. */
final class EntryFiles {
    /** Is told that a file in log/ has been put back from its copy. */
    interface RepairListener {
        void repaired(StoredFile entry) throws IOException;
    }

    private final Store store;
    private final RepairListener listener;

    EntryFiles(Store store, RepairListener listener) {
        this.store = store;
        this.listener = listener;
    }

    /** Whether a number has been given out, even if one of its files has been lost since. */
    boolean isTaken(long number) throws IOException {
        return store.exists(Log.path(number)) || hasCopy(number);
    }

    boolean hasCopy(long number) throws IOException {
        return store.exists(StoredEntry.copyPath(number));
    }

    /** Returns false if another writer has taken the number. */
    boolean create(long number, byte[] json) throws IOException {
        boolean created = store.put(Log.path(number), json);
        if (created) {
            putCopy(number, json);
        }
        return created;
    }

    /** The same as {@link #readAndMend}, but it trusts two sound files that this process has seen a moment ago. */
    StoredEntry readRecent(long number) throws IOException {
        StoredEntry stored = StoredEntry.read(store.recent(), number);
        return stored.second().entry() != null && !stored.differsFromCopy() ? stored : readAndMend(number);
    }

    /** Reads an entry, and puts its file in log/ back if only the copy is sound. */
    StoredEntry readAndMend(long number) throws IOException {
        StoredEntry stored = StoredEntry.read(store, number);
        if (!stored.differsFromCopy()) {
            return stored;
        }
        if (wasWrittenSo(stored)) {
            // The log was replaced by hand, or a process that knows no copies has given a lost entry's number out
            // again.
            if (requireNonNull(stored.second().entry()).changesRules()) {
                throw new ClosedCollectionException(
                        "%s and %s are two different entries with one number. Read the second with zcat, delete it, and give its order again if that should hold."
                                .formatted(
                                        store.describe(Log.path(number)),
                                        store.describe(StoredEntry.copyPath(number))));
            }
            whereWritable(() -> replaceCopy(stored));
            return new StoredEntry(number, stored.first(), stored.first());
        }
        whereWritable(() -> putBack(stored));
        return stored;
    }

    private boolean wasWrittenSo(StoredEntry stored) throws IOException {
        if (stored.first().entry() == null) {
            return false;
        }
        LogEntry next = next(stored);
        return Json.isProven(requireNonNull(stored.first().json()))
                || (next != null && stored.first().sha256().equals(next.previous()));
    }

    /** Null at the end of the log, and if the next entry cannot be read. */
    @Nullable
    LogEntry next(StoredEntry stored) throws IOException {
        return StoredEntry.read(store, stored.number() + 1).best().entry();
    }

    private void putBack(StoredEntry stored) throws IOException {
        String path = Log.path(stored.number());
        try (Draft draft = store.draft()) {
            draft.write(requireNonNull(stored.second().json()));
            if (!stored.first().isMissing()) {
                store.delete(path);
            }
            if (store.publish(draft, path)) {
                listener.repaired(draft.as(path));
            }
        }
    }

    /** Gives a sound entry the copy that it lacks. */
    void replaceCopy(StoredEntry stored) throws IOException {
        if (!stored.second().isMissing()) {
            store.delete(StoredEntry.copyPath(stored.number()));
        }
        putCopy(stored.number(), requireNonNull(stored.first().json()));
    }

    private void putCopy(long number, byte[] json) throws IOException {
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(gzip)) {
            out.write(json);
        }
        store.put(StoredEntry.copyPath(number), gzip.toByteArray());
    }

    interface Write {
        void run() throws IOException;
    }

    /** A full or read-only archive is still read rightly, from whichever file is sound, and verify names the other. */
    static void whereWritable(Write write) {
        try {
            write.run();
        } catch (IOException leftForTheNextReader) {
            // Nothing depends on the write.
        }
    }
}
