package org.warcline.index.publish.export;

import java.io.IOException;
import java.util.BitSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.index.search.SearchService;

/** The records that an export is to hold. */
final class ExportSelection {
    private final ExportConditions conditions;
    private final SortedMap<String, BitSet> ordinals = new TreeMap<>();

    ExportSelection(ExportConditions conditions, SearchService search) throws IOException {
        this.conditions = conditions;
        conditions
                .matching(search)
                .forEachRemaining(record -> ordinals.computeIfAbsent(record.submission(), any -> new BitSet())
                        .set((int) record.ordinal()));
    }

    boolean isInPeriod(UrlAndTime record) {
        return conditions.isInPeriod(record);
    }

    Set<String> submissions() {
        return ordinals.keySet();
    }

    boolean has(String submission, long ordinal) {
        BitSet chosen = ordinals.get(submission);
        return chosen != null && chosen.get((int) ordinal);
    }
}
