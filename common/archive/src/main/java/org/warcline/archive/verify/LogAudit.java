package org.warcline.archive.verify;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.StoredEntry;
import org.warcline.archive.store.Store;

/** Checks each log entry against its second copy and against the next entry. It mends nothing. */
final class LogAudit {
    private static final Pattern FILE = Pattern.compile(
            ArchiveLayout.LOG + "/(\\d{12})\\.json|" + ArchiveLayout.LOG_COPIES + "/(\\d{12})\\.json\\.gz");
    private static final String MENDABLE = ". Its other copy is sound, so verify --repair mends it";

    private final Store store;
    private final Problems problems;
    private long read;
    private @Nullable StoredEntry before;

    LogAudit(Store store, Problems problems) {
        this.store = store;
        this.problems = problems;
    }

    /** The number of the entry that a path is one of the two files of, or 0. */
    static long numberOf(String path) {
        Matcher file = FILE.matcher(path);
        return file.matches() ? Long.parseLong(requireNonNullElse(file.group(1), file.group(2))) : 0;
    }

    interface Reader {
        void accept(LogEntry entry) throws IOException;
    }

    /**
     * Checks the entries that it has not seen yet, and passes on those that can be read.
     *
     * @param listed the highest number that a listing has shown, which may lie beyond a gap
     */
    void catchUp(long listed, Reader reader) throws IOException {
        long last = Math.max(read, listed);
        while (store.exists(Log.path(last + 1))) {
            last++;
        }
        while (read < last) {
            StoredEntry stored = null;
            try {
                stored = StoredEntry.read(store, ++read);
            } catch (IOException unreadable) {
                problems.ofFile("changed", Log.path(read), Failures.describe(unreadable));
            }
            if (stored != null) {
                checkFiles(stored, read == last);
                LogEntry entry = stored.best().entry();
                if (entry != null) {
                    checkLink(entry);
                    reader.accept(entry);
                }
            }
            before = stored;
        }
    }

    private void checkFiles(StoredEntry stored, boolean isLast) {
        String path = Log.path(stored.number());
        String remedy = stored.best().entry() != null ? MENDABLE : "";
        if (stored.first().isMissing()) {
            problems.ofFile("missing", path, (isLast ? "the log ended with it" : "later entries follow it") + remedy);
        } else if (stored.differsFromCopy()) {
            problems.ofFile("changed", path, "it is not what was written" + remedy);
        } else if (stored.first().damage() != null) {
            problems.ofFile("changed", path, Failures.describe(stored.first().damage()));
        }
        if (stored.second().damage() != null) {
            problems.ofFile("changed", StoredEntry.copyPath(stored.number()), "it cannot be read" + remedy);
        }
    }

    private void checkLink(LogEntry entry) {
        if (before != null
                && before.best().entry() != null
                && !before.best().sha256().equals(entry.previous())) {
            problems.ofFile(
                    "changed", Log.path(before.number()), "its SHA-256 is not the one that the next entry has for it");
        }
    }
}
