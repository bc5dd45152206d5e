package org.warcline.archive.log;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;

/**
 * Each entry names the latest takedown and settings before it, which is how those are found. Version 0.1.0 passed over
 * an entry that it could not read when it wrote the next, so nothing names that one. Such an entry gets a mark, and
 * counts for the rules from then on.
 */
final class SkippedEntries {
    private static final String FOLDER = ArchiveLayout.SKIPPED_LOG_ENTRIES;

    private final Store store;
    private final Set<Long> found = ConcurrentHashMap.newKeySet();

    SkippedEntries(Store store) {
        this.store = store;
    }

    /** Whether the writer of the next entry has passed over one that changed the rules, or may have. */
    static boolean wasSkipped(StoredEntry.Reading reading, LogEntry next) {
        LogEntry entry = reading.entry();
        if (entry == null) {
            // With the hash of the damaged bytes, it was written after the damage.
            return reading.sha256().equals(next.previous());
        }
        return entry.changesRules() && next.earlier(requireNonNull(entry.kind())) < entry.number();
    }

    void add(long number) {
        // An archive that cannot be written to has its marks in memory.
        found.add(number);
        EntryFiles.whereWritable(() -> {
            store.put(path(number), new byte[0]);
            found.remove(number);
        });
    }

    Set<Long> numbers() throws IOException {
        Set<Long> numbers = new TreeSet<>(found);
        store.list(FOLDER).stream()
                .map(Longs::tryParse)
                .filter(Objects::nonNull)
                .forEach(numbers::add);
        return numbers;
    }

    static String path(long number) {
        return FOLDER + "/" + number;
    }
}
