package org.warcline.convert.derive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.SegmentMarks;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.record.WarcRecord;

/**
 * Joins the segmented records of which a submission has a part. A record counts only if the collection's released
 * files have all of its segments.
 */
final class SegmentedRecords {
    private record Part(Accepted submission, Located record) {
        Segment segment() {
            return requireNonNull(record.row().facts().segment());
        }
    }

    private final Holdings holdings;
    private final Map<String, SortedMap<Long, Part>> byOrigin = new HashMap<>();

    SegmentedRecords(Holdings holdings, Receipt own) throws IOException {
        this.holdings = holdings;
        if (own.accepted().segments() > 0) {
            gather(own, true);
            for (Receipt other : others()) {
                gather(other, false);
            }
            byOrigin.values().removeIf(parts -> !isWhole(parts));
        }
    }

    /** The released submissions that have segments of the same records, in the order of their arrival. */
    private List<Receipt> others() throws IOException {
        Set<String> ids = new HashSet<>();
        for (String origin : byOrigin.keySet()) {
            ids.addAll(new SegmentMarks(holdings).submissionsWith(origin));
        }
        // A receipt that cannot be read is for verify to report, and must not hold this file up.
        return ReceiptListing.of(holdings, List.copyOf(ids), false).receipts().stream()
                .filter(other -> other.released() != null)
                .toList();
    }

    private void gather(Receipt receipt, boolean anyOrigin) throws IOException {
        Archived copy = requireNonNull(receipt.released()).copy();
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                Segment segment = row.facts().segment();
                if (segment != null && (anyOrigin || byOrigin.containsKey(segment.origin()))) {
                    byOrigin.computeIfAbsent(segment.origin(), any -> new TreeMap<>())
                            .putIfAbsent(segment.number(), new Part(receipt.accepted(), new Located(copy, row)));
                }
            }
        }
    }

    private static boolean isWhole(SortedMap<Long, Part> parts) {
        Long total = requireNonNull(parts.get(parts.lastKey())).segment().totalLength();
        return parts.firstKey() == 1
                && parts.lastKey() == parts.size()
                && total != null
                && total
                        == parts.values().stream()
                                .mapToLong(part -> part.segment().length())
                                .sum();
    }

    /** The submissions with the first segments of the whole records. Each derives from its own. */
    Set<Accepted> submissionsWithFirstSegments() {
        return byOrigin.values().stream()
                .map(parts -> requireNonNull(parts.get(1L)).submission)
                .collect(Collectors.toSet());
    }

    /** The record that a first segment begins, or null while it is not whole. It is valid while the spool is. */
    @Nullable
    WarcRecord join(Segment first, RecordReader reader, Spool spool) throws IOException {
        SortedMap<Long, Part> parts = byOrigin.get(first.origin());
        if (parts == null || first.number() != 1) {
            return null;
        }
        return Located.join(parts.values().stream().map(Part::record).toList(), holdings.store(), reader, spool);
    }
}
