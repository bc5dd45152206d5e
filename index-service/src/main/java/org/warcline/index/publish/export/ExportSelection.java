package org.warcline.index.publish.export;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;

/** The records that an export is to hold. */
final class ExportSelection {
    private final ExportConditions conditions;
    private final SortedMap<String, BitSet> ordinals = new TreeMap<>();

    private long captures;

    /** It is empty until captures are added. */
    ExportSelection(ExportConditions conditions) {
        this.conditions = conditions;
    }

    void add(StoredRecord record) {
        captures += record.standalone() == null && !has(record.submission(), record.ordinal()) ? 1 : 0;
        ordinals.computeIfAbsent(record.submission(), any -> new BitSet()).set((int) record.ordinal());
    }

    /** Without the metadata records that stand alone. */
    long captures() {
        return captures;
    }

    /** For a second pass over the index. It is true once for each record. */
    boolean take(StoredRecord record) {
        boolean isChosen = has(record.submission(), record.ordinal());
        if (isChosen) {
            requireNonNull(ordinals.get(record.submission())).clear((int) record.ordinal());
        }
        return isChosen;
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
