package org.warcline.convert.derive;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.convert.policy.Policy;
import org.warcline.warc.record.WarcDate;

/**
 * One application of a policy to one submission.
 *
 * @param before what the last round ended with
 */
record Round(
        Holdings holdings,
        Accepted submission,
        Archived copy,
        int number,
        Policy policy,
        SegmentedRecords segmented,
        @Nullable Derived before) {

    /** False once an erasure has replaced its copy. */
    boolean isCurrent() throws IOException {
        return holdings.receipts()
                .latestCopy(submission.id())
                .filter(copy::equals)
                .isPresent();
    }

    /** The first ordinal of each range. */
    List<Long> ranges() {
        return LongStream.iterate(
                        0, first -> first == 0 || first < copy.records(), first -> first + DerivedName.ORDINALS)
                .boxed()
                .toList();
    }

    Derived sum(Collection<Derived> parts) {
        return new Derived(
                number,
                policy.version(),
                WarcDate.now(),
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
