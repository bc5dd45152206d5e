package org.warcline.archive.receipt;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored payloads of one format. Each is in exactly one of the last four counts.
 *
 * @param pronom the PRONOM ID; where DROID cannot decide, several with spaces between
 * @param converted those with at least one conversion
 * @param failed those with no conversion and at least one failure
 * @param fragments those that are only a part of a file, and so are never converted
 */
public record FormatCount(
        String format,
        @Nullable String pronom,
        long count,
        long bytes,
        long converted,
        long failed,
        long fragments,
        long noRule) {

    /** One count for each format, the most frequent first. */
    public static List<FormatCount> profile(Stream<FormatCount> counts) {
        Map<String, FormatCount> sums = new TreeMap<>();
        counts.forEach(one -> sums.merge(one.format + " " + one.pronom, one, FormatCount::plus));
        return sums.values().stream()
                .sorted(Comparator.comparingLong(FormatCount::count).reversed())
                .toList();
    }

    private FormatCount plus(FormatCount more) {
        return new FormatCount(
                format,
                pronom,
                count + more.count,
                bytes + more.bytes,
                converted + more.converted,
                failed + more.failed,
                fragments + more.fragments,
                noRule + more.noRule);
    }
}
