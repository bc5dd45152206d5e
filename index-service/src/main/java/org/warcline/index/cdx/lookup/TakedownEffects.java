package org.warcline.index.cdx.lookup;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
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
    private final Map<StoredFile, List<Integer>> hiddenInFile = new HashMap<>();
    private long latestAnnotations;
    private Map<LogEntry, List<Integer>> hiddenAnnotations = Map.of();
    private @Nullable Set<String> redacted;

    TakedownEffects(Holdings holdings) {
        this.holdings = holdings;
    }

    /** The entries whose files have annotations of hidden captures, each with the places of those in the file. */
    synchronized Map<LogEntry, List<Integer>> hiddenAnnotations(Takedowns takedowns) throws IOException {
        long latest = holdings.log().latest(LogEntry.ANNOTATIONS);
        if (latest != latestAnnotations) {
            Annotations annotations = new Annotations(holdings);
            HiddenRecords hidden = new HiddenRecords(holdings, takedowns);
            Map<LogEntry, List<Integer>> found = new HashMap<>();
            for (LogEntry entry : annotations.entries()) {
                StoredFile file = entry.added().get(0);
                List<Integer> places = hiddenInFile.get(file);
                if (places == null) {
                    List<Annotation> all = annotations.in(file.path());
                    places = IntStream.range(0, all.size())
                            .filter(place -> hidden.include(all.get(place).about()))
                            .boxed()
                            .toList();
                    hiddenInFile.put(file, places);
                }
                if (!places.isEmpty()) {
                    found.put(entry, places);
                }
            }
            hiddenAnnotations = found;
            latestAnnotations = latest;
        }
        return hiddenAnnotations;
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
