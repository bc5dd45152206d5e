package org.warcline.ingest.mirror;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.layout.ArchiveLayout;

/**
 * What a first reading of a source's Change List shows: the files that it has deleted, which a mirror must not ask for,
 * and the next of its log entries. Only so many entries are kept, so memory does not grow with the source.
 */
final class ChangeListSurvey {
    private static final Pattern LOG_ENTRY = Pattern.compile(".*/" + ArchiveLayout.LOG + "/(\\d{12})\\.json");

    private final long lastCopied;
    private final long lastKept;
    private final SortedMap<Long, Sitemap.Entry> entries = new TreeMap<>();
    /** For each URL, the last log entry that is listed before its latest deletion. A path can be used again. */
    private final Map<String, Long> deletedAfter = new HashMap<>();

    private long lastListed;

    ChangeListSurvey(long lastCopied, int mostKept) {
        this.lastCopied = lastCopied;
        this.lastKept = lastCopied + mostKept;
    }

    void add(Sitemap list) {
        for (Sitemap.Entry change : list.entries()) {
            Matcher entry = LOG_ENTRY.matcher(change.loc());
            if (change.isDeletion()) {
                deletedAfter.put(change.loc(), lastListed);
            } else if (entry.matches()) {
                lastListed = Math.max(lastListed, Long.parseLong(entry.group(1)));
            }
        }
        entries.putAll(logEntries(list).subMap(lastCopied, lastKept + 1));
    }

    /** The last that the mirror has, and the next ones. */
    SortedMap<Long, Sitemap.Entry> entries() {
        return entries;
    }

    /** Whether the file that an entry adds is deleted by a later one. */
    boolean isDeleted(String url, long addedIn) {
        return deletedAfter.getOrDefault(url, 0L) >= addedIn;
    }

    boolean hasLeftOutEntries() {
        return lastListed > lastKept;
    }

    /** Those of a list that is read again. Entries that have come since are left for the next sync, with their deletions. */
    Collection<Sitemap.Entry> leftOut(Sitemap list) {
        return logEntries(list)
                .subMap(lastKept + 1, Math.max(lastKept, lastListed) + 1)
                .values();
    }

    private static SortedMap<Long, Sitemap.Entry> logEntries(Sitemap list) {
        SortedMap<Long, Sitemap.Entry> found = new TreeMap<>();
        for (Sitemap.Entry change : list.entries()) {
            Matcher entry = LOG_ENTRY.matcher(change.loc());
            if (!change.isDeletion() && entry.matches()) {
                found.put(Long.parseLong(entry.group(1)), change);
            }
        }
        return found;
    }
}
