package org.warcline.archive.log;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * One change to a collection.
 *
 * @param step the submission and the step of its work, which is logged once however often it is tried
 * @param kind set for the entries that can be found without reading the whole log
 * @param settings all of them, in an entry that changes any
 * @param earlier for each kind, the number of the latest such entry before this one
 * @param previous the SHA-256 of the entry before, so that a changed entry shows
 */
public record LogEntry(
        long number,
        String at,
        String step,
        @Nullable String kind,
        List<StoredFile> added,
        List<StoredFile> removed,
        @Nullable CollectionSettings settings,
        @Nullable SortedMap<String, Long> earlier,
        @Nullable String previous)
        implements Versioned {
    public static final String SETTINGS = "settings";
    public static final String ANNOTATIONS = "annotations";

    /** For each kind, the number of the latest such entry up to and with this one. */
    SortedMap<String, Long> latest() {
        SortedMap<String, Long> latest = new TreeMap<>(requireNonNullElse(earlier, Map.of()));
        if (kind != null) {
            latest.put(kind, number);
        }
        return latest;
    }
}
