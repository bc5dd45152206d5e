package org.warcline.archive.log;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;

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
        @Nullable Takedown takedown,
        @Nullable SortedMap<String, Long> earlier,
        @Nullable String previous,
        @Nullable AdoptionNote adoption)
        implements Versioned {
    /** An entry that gives adopted files a new location. */
    public static final String MOVE = "move";

    public static final String SETTINGS = "settings";
    public static final String ANNOTATIONS = "annotations";
    public static final String TAKEDOWN = "takedown";

    /** An entry that removes a part of a receipt, or adds it again with other bytes. */
    public static final String REPLACEMENT = "replacement";
    /** An entry that removes a file is of this kind too. */
    public static final String REMOVAL = "removal";

    /** That of the entries which a reader of version 1 would get wrong. A mirror of that version stops at them. */
    public static final int LATER_VERSION = 2;

    public LogEntry(
            long number,
            String at,
            String step,
            @Nullable String kind,
            List<StoredFile> added,
            List<StoredFile> removed,
            @Nullable CollectionSettings settings,
            @Nullable Takedown takedown,
            @Nullable SortedMap<String, Long> earlier,
            @Nullable String previous) {
        this(number, at, step, kind, added, removed, settings, takedown, earlier, previous, null);
    }

    @Override
    public int formatVersion() {
        return REPLACEMENT.equals(kind) || adoption != null || (takedown != null && takedown.needsLaterVersion())
                ? LATER_VERSION
                : VERSION;
    }

    @Override
    public void requireKnown(int formatVersion) {
        if (formatVersion > LATER_VERSION) {
            throw new NewerFormatException(formatVersion, LATER_VERSION);
        }
    }

    /** The submission whose step it is, if it is one's. */
    public Optional<String> submission() {
        return Optional.of(step.replaceFirst("(?s) .*", "")).filter(Receipts::isId);
    }

    /** Whether it releases an archive copy, or revises one. */
    @JsonIgnore
    public boolean isFinalCopy() {
        return added.stream()
                .anyMatch(file -> file.path().matches(ArchiveLayout.RECEIPTS + "/\\w+/(released|revised-\\d+)\\.json"));
    }

    /** Whether it says who may see or do what. */
    boolean changesRules() {
        return TAKEDOWN.equals(kind) || SETTINGS.equals(kind);
    }

    /** False for one that no writer would have written. */
    @JsonIgnore
    boolean isWellFormed() {
        return TAKEDOWN.equals(kind) == (takedown != null)
                && SETTINGS.equals(kind) == (settings != null)
                && MOVE.equals(kind) == (adoption != null && adoption.movedFrom() != null)
                && (earlier == null || earlier.values().stream().allMatch(one -> one != null && one < number));
    }

    /** The number of the latest entry of a kind before this one, or 0. */
    long earlier(String ofKind) {
        return earlier == null ? 0 : earlier.getOrDefault(ofKind, 0L);
    }

    /** For each kind, the number of the latest such entry up to and with this one. */
    SortedMap<String, Long> latest() {
        SortedMap<String, Long> latest = new TreeMap<>(requireNonNullElse(earlier, Map.of()));
        if (kind != null) {
            latest.put(kind, number);
        }
        if (!removed.isEmpty()) {
            latest.put(REMOVAL, number);
        }
        return latest;
    }
}
