package org.warcline.convert.derive;

import java.io.IOException;
import java.time.Clock;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.status.Concern;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.convert.policy.ConversionPolicy;
import org.warcline.events.run.FailureReport;
import org.warcline.warc.record.WarcDate;

/**
 * One application of a policy to one submission.
 *
 * @param before what the last round ended with
 */
record DerivationRound(
        Holdings holdings,
        Accepted submission,
        Archived copy,
        int number,
        ConversionPolicy policy,
        SegmentedRecords segmented,
        @Nullable Derived before,
        Clock clock) {

    /** False once an erasure has replaced its copy. */
    boolean isCurrent() throws IOException {
        return holdings.receipts()
                .latestCopy(submission.id())
                .filter(copy::equals)
                .isPresent();
    }

    /** Shows a person that the round keeps failing. */
    FailureReport failureReport() {
        return new FailureReport(holdings, Concern.UNDERIVED, Concern.subjectOf(submission));
    }

    boolean mayFollowErasure() {
        return copy.generation() > 1;
    }

    /** Release 0.1.0 may have derived from the submission, and no round with this policy has looked at that yet. */
    boolean rechecks() {
        return submission.mayHaveOutdatedFacts()
                && (before == null || !before.policy().equals(policy.version()));
    }

    /**
     * The first ordinal of each range. The one with the largest record is first: that record may take longest, and should
     * not be left to run alone.
     */
    List<Long> ranges() throws IOException {
        if (copy.records() <= DerivedName.ORDINALS) {
            return List.of(0L);
        }
        Map<Long, Long> largest = new TreeMap<>();
        try (RecordTable table = RecordTable.recent(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                largest.merge(row.ordinal() - row.ordinal() % DerivedName.ORDINALS, row.length(), Math::max);
            }
        }
        return largest.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    Derived sum(Collection<Derived> parts) {
        return new Derived(
                number,
                policy.version(),
                WarcDate.of(clock.instant()),
                parts.stream().mapToLong(Derived::metadata).sum(),
                parts.stream().mapToLong(Derived::conversions).sum(),
                parts.stream().mapToLong(Derived::failures).sum(),
                parts.stream()
                        .flatMap(part -> part.failed().stream())
                        .limit(Derived.LISTED_FAILURES)
                        .toList(),
                FormatCount.profile(parts.stream().flatMap(part -> part.formats().stream())),
                parts.stream().flatMap(part -> part.files().stream()).toList());
    }
}
