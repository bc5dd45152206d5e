package org.warcline.index.publish.resourcesync;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.store.StoredFile;

/**
 * Reads the changes to a collection's files from its log, a page at a time. Nothing else is needed, so the lists
 * survive a rebuild.
 */
@Singleton
public final class FileChangeLog {
    /** An entry has fewer than 50 changes, so a page keeps within a document's 50,000. */
    public static final int PAGE = 1000;

    /** @param entry the number of the log entry that made it */
    public record Change(long entry, String at, StoredFile file, boolean created) {}

    private record Key(String collection, long entry) {}

    private final Cache<Key, List<Change>> read = CacheBuilder.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    /** Both ends are included. A log entry is a file too, and comes after those that it tells of. */
    public List<Change> changes(Holdings holdings, long first, long last) throws IOException {
        List<Change> changes = new ArrayList<>();
        for (long number = first; number <= last; number++) {
            changes.addAll(of(holdings, number));
        }
        return changes;
    }

    /** The files that those entries added, and that were still there at a later one. */
    public List<Change> present(Holdings holdings, long first, long last, RemovedFiles removed) throws IOException {
        return changes(holdings, first, last).stream()
                .filter(change -> change.created && !removed.include(change.file.path(), change.entry))
                .toList();
    }

    /** Of the first entry, for the time before any. */
    public String time(Holdings holdings, long number) throws IOException {
        return number == 0 && holdings.log().last() == 0
                ? Instant.EPOCH.toString()
                : of(holdings, Math.max(1, number)).get(0).at;
    }

    private List<Change> of(Holdings holdings, long number) throws IOException {
        Key key = new Key(holdings.name(), number);
        List<Change> changes = read.getIfPresent(key);
        if (changes == null) {
            LogEntry entry = holdings.log().require(number);
            changes = Stream.of(
                            entry.added(),
                            entry.removed(),
                            List.of(holdings.log().file(number)))
                    .flatMap(List::stream)
                    .map(file -> new Change(
                            number, entry.at(), file, !entry.removed().contains(file)))
                    .toList();
            read.put(key, changes);
        }
        return changes;
    }
}
