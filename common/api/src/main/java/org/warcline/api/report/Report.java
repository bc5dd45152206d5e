package org.warcline.api.report;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.status.FixityTally;
import org.warcline.archive.status.Totals;

/**
 * What has arrived in a collection and what it takes on disk.
 *
 * @param months those within the period in which anything happened, in their order
 * @param total their sum
 * @param unreadable how many submissions are left out, because their receipts are damaged
 * @param lacksFixity whether the fixity checks are left out, because their tally is damaged
 */
public record Report(
        String collection,
        @Nullable String title,
        List<Month> months,
        Figures total,
        long unreadable,
        boolean lacksFixity) {
    /** @param month such as 2024-03 */
    public record Month(String month, Figures figures) {}

    /**
     * @param totals of the submissions that were accepted then, as they stand today, and so are the {@code formats}
     * @param onDisk the size of the files that were stored then, and are still there
     * @param fixity what the scheduled checks found then
     */
    public record Figures(
            Totals totals, long onDisk, List<FormatCount> formats, TakedownCounts takedowns, FixityTally.Count fixity) {
        public static final Figures NONE =
                new Figures(Totals.NONE, 0, List.of(), TakedownCounts.NONE, FixityTally.Count.NONE);

        public Figures plus(Figures more) {
            return new Figures(
                    totals.plus(more.totals, 1),
                    onDisk + more.onDisk,
                    FormatCount.profile(Stream.concat(formats.stream(), more.formats.stream())),
                    takedowns.plus(more.takedowns),
                    fixity.plus(more.fixity));
        }

        /** The number of payloads of each media type, the most frequent first. */
        public Map<String, Long> payloadsByType() {
            Map<String, Long> sums = formats.stream()
                    .collect(Collectors.groupingBy(
                            FormatCount::format, TreeMap::new, Collectors.summingLong(FormatCount::count)));
            return sums.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
        }
    }
}
