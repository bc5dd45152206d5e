package org.warcline.dedupe.erasure.plan;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.warcline.warc.facts.Segment;

/** The segments of the records that an erasure covers, from whichever files. */
final class ErasedSegments {
    private final Map<String, SortedMap<Long, RecordPosition>> byOrigin = new HashMap<>();
    private final Map<String, Long> counts = new HashMap<>();

    void add(RecordPosition position, Segment segment) {
        byOrigin.computeIfAbsent(segment.origin(), any -> new TreeMap<>()).putIfAbsent(segment.number(), position);
        if (segment.totalLength() != null) {
            counts.put(segment.origin(), segment.number());
        }
    }

    /** The segments of one record in their order, or none unless the collection has them all. */
    List<RecordPosition> of(Segment first) {
        SortedMap<Long, RecordPosition> parts = requireNonNull(byOrigin.get(first.origin()));
        return Objects.equals(counts.get(first.origin()), (long) parts.size())
                ? List.copyOf(parts.values())
                : List.of();
    }
}
