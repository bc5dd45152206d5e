package org.warcline.index.publish.export;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.warc.facts.Facts;

/** The records of one archive file that go with its selected captures: their requests, metadata and warcinfo. */
final class RelatedRecords {
    private final Set<String> ids = new HashSet<>();
    private final Map<Long, String> urlsByOrdinal = new HashMap<>();
    private final Set<String> urlKeys = new HashSet<>();
    private final Map<String, Row> warcinfos = new HashMap<>();

    static RelatedRecords of(Holdings holdings, Archived copy, LongPredicate selected) throws IOException {
        RelatedRecords related = new RelatedRecords();
        RecordTable.each(holdings, copy, row -> {
            Facts facts = row.facts();
            if (facts.type().equals("warcinfo") && facts.id() != null) {
                related.warcinfos.put(facts.id(), row);
            } else if (selected.test(row.ordinal()) && facts.url() != null) {
                related.ids.addAll(facts.links());
                Optional.ofNullable(facts.capture()).ifPresent(capture -> related.urlKeys.add(capture.key()));
                related.urlsByOrdinal.put(row.ordinal(), facts.url());
            }
        });
        return related;
    }

    /**
     * By a link in either direction or, where a crawler writes none, by a URI that wraps a capture's URL or by lying
     * beside a capture of the same URL.
     */
    boolean include(Row row, Predicate<UrlAndTime> inPeriod) {
        Facts facts = row.facts();
        if (!Set.of("request", "metadata", "conversion").contains(facts.type())) {
            return false;
        }
        UrlAndTime address = UrlAndTime.of(facts);
        return facts.links().stream().anyMatch(ids::contains)
                || (address != null && urlKeys.contains(address.pageKey()) && inPeriod.test(address))
                || (facts.concurrentTo() == null
                        && facts.url() != null
                        && LongStream.of(-1, 1)
                                .anyMatch(
                                        step -> Objects.equals(facts.url(), urlsByOrdinal.get(row.ordinal() + step))));
    }

    /** Null if its file has none for it. */
    @Nullable
    Row warcinfo(Row row) {
        return warcinfos.get(row.facts().warcinfo());
    }
}
