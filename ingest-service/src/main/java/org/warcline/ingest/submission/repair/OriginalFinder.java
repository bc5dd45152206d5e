package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;

/**
 * Finds the record that a revisit of ours names, for a record table that is made again. The revisit has its ID but not
 * its place, so this reads the collection's tables in the order of the log, and only as far as it must.
 */
final class OriginalFinder {
    private final Holdings holdings;
    private final String submission;
    private final Set<String> wantedKeys;
    private final Map<String, Original> found = new HashMap<>();
    private long searchedEntries;

    /** @param wantedKeys the dedupe keys of the submission's records */
    OriginalFinder(Holdings holdings, String submission, Set<String> wantedKeys) {
        this.holdings = holdings;
        this.submission = submission;
        this.wantedKeys = wantedKeys;
    }

    void note(String holder, Row row) {
        if (row.mayHold() && wantedKeys.contains(row.dedupeKey())) {
            found.putIfAbsent(row.facts().id() + " " + row.dedupeKey(), Original.of(holder, row));
        }
    }

    @Nullable
    Original find(@Nullable String recordId, String dedupeKey) throws IOException {
        String key = recordId + " " + dedupeKey;
        for (long last = found.containsKey(key) ? 0 : holdings.log().last();
                !found.containsKey(key) && searchedEntries < last; ) {
            try {
                search(holdings.log().require(++searchedEntries));
            } catch (IOException e) {
                if (!Failures.isDamage(e)) {
                    throw e;
                }
            }
        }
        return found.get(key);
    }

    private void search(LogEntry entry) throws IOException {
        String other = entry.submission().orElse(submission);
        if (entry.step().endsWith(" released") && !other.equals(submission)) {
            Archived copy = holdings.receipts().latestCopy(other).orElse(null);
            if (copy != null) {
                RecordTable.each(holdings, copy, row -> note(other, row));
            }
        }
    }
}
