package org.warcline.archive.receipt;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;

/**
 * What was found wrong with a submission.
 *
 * @param counts of all findings, by code
 * @param listed the first of each code; the receipt's findings file has all, if there are more
 */
public record Findings(long damage, long warnings, long notes, SortedMap<String, Long> counts, List<Finding> listed) {
    public static final int LISTED_PER_CODE = 20;

    public long total() {
        return damage + warnings + notes;
    }

    /** Whether there are more than it lists, in which case the receipt has a findings file. */
    public boolean hasUnlisted() {
        return total() > listed.size();
    }

    /** How many bytes of a file come before a record that its end cuts. */
    public long soundLength(long size) {
        return listed.stream()
                .filter(finding -> finding.severity() == Severity.DAMAGE
                        && finding.at().entry() == null
                        && finding.at().offset() + finding.at().length() == size)
                .mapToLong(finding -> finding.at().offset())
                .min()
                .orElse(size);
    }

    /** Counts findings, and keeps the first few of each kind. */
    public static final class Tally {
        private final long[] bySeverity = new long[Severity.values().length];
        private final SortedMap<String, Long> counts = new TreeMap<>();
        private final List<Finding> listed = new ArrayList<>();

        public void add(Finding finding) {
            bySeverity[
                    switch (finding.severity()) {
                        case DAMAGE -> 0;
                        case WARNING -> 1;
                        case NOTE -> 2;
                    }]++;
            if (counts.merge(finding.code(), 1L, Long::sum) <= LISTED_PER_CODE) {
                listed.add(finding);
            }
        }

        public Findings result() {
            return new Findings(bySeverity[0], bySeverity[1], bySeverity[2], counts, listed);
        }
    }
}
