package org.warcline.index.cdx.lookup;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Takedowns;

/**
 * What one state of a collection's takedowns does to its annotations and its files. Each file of annotations is read once
 * for that state, and not for each request.
 */
final class TakedownEffects {
    private final Holdings holdings;
    private final Takedowns stored;
    private final Map<StoredFile, Map<Integer, About>> hiddenInFile = new HashMap<>();
    private long latestAnnotations;
    private Map<LogEntry, Map<Integer, About>> hiddenFromSome = Map.of();
    private @Nullable Set<String> redacted;

    TakedownEffects(Holdings holdings, Takedowns stored) {
        this.stored = stored;
        this.holdings = holdings;
    }

    /** The entries whose files have annotations of hidden captures, each with the places of those in the file. */
    Map<LogEntry, List<Integer>> hiddenAnnotations(Takedowns ofViewer) throws IOException {
        HiddenRecords hidden = new HiddenRecords(holdings, ofViewer);
        Map<LogEntry, List<Integer>> found = new HashMap<>();
        hiddenFromSome()
                .forEach((entry, subjects) -> found.put(
                        entry,
                        List.copyOf(Maps.filterValues(subjects, hidden::include).keySet())));
        found.values().removeIf(List::isEmpty);
        return found;
    }

    /** With every block counted in full. */
    private synchronized Map<LogEntry, Map<Integer, About>> hiddenFromSome() throws IOException {
        long latest = holdings.log().latest(LogEntry.ANNOTATIONS);
        if (latest != latestAnnotations) {
            Annotations annotations = new Annotations(holdings);
            HiddenRecords hidden = new HiddenRecords(holdings, stored);
            Map<LogEntry, Map<Integer, About>> found = new HashMap<>();
            for (LogEntry entry : annotations.entries()) {
                StoredFile file = entry.added().get(0);
                Map<Integer, About> subjects = hiddenInFile.get(file);
                if (subjects == null) {
                    List<Annotation> all = annotations.in(file.path());
                    subjects = IntStream.range(0, all.size())
                            .filter(place -> hidden.include(all.get(place).about()))
                            .boxed()
                            .collect(Collectors.toMap(
                                    place -> place, place -> all.get(place).about()));
                    hiddenInFile.put(file, subjects);
                }
                if (!subjects.isEmpty()) {
                    found.put(entry, subjects);
                }
            }
            hiddenFromSome = found;
            latestAnnotations = latest;
        }
        return hiddenFromSome;
    }

    /** The starts of the IDs of the submissions that may have lost records. An erasure that is at work adds to them. */
    synchronized Set<String> redacted(Takedowns takedowns) throws IOException {
        if (redacted == null || !takedowns.erasing().isEmpty()) {
            redacted = holdings.log().ofKind(LogEntry.REMOVAL).stream()
                    .flatMap(entry -> entry.submission().stream())
                    .map(id -> id.substring(0, Accepted.ID_IN_NAMES))
                    .collect(Collectors.toSet());
        }
        return redacted;
    }
}
