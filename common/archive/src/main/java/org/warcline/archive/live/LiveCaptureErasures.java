package org.warcline.archive.live;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.PastErasure;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;

/**
 * Applies erasures to captures that were live when they were ordered. An erasure spares the files that come after it, so
 * such a file needs an order of its own once it is submitted.
 */
public record LiveCaptureErasures(Holdings holdings) {

    record Followed(long since) implements Versioned {}

    /** A file is known by its first record, whatever it is called later and however it is submitted. */
    private static String markOf(Facts first) {
        return ArchiveLayout.path(
                ArchiveLayout.FOLLOWED, Store.nameFor(first.id() + " " + first.date() + " " + first.url()) + ".json");
    }

    /** Returns the last log entry when the file was first followed. */
    public long beginFollowing(Facts first) throws IOException {
        holdings.store()
                .put(markOf(first), Json.document(new Followed(holdings.log().last())));
        return since(first).orElse(0L);
    }

    private Optional<Long> since(Facts first) throws IOException {
        return Json.read(holdings.store(), markOf(first), Followed.class).map(Followed::since);
    }

    private static List<Order> erasures(Takedowns takedowns) {
        return Stream.concat(
                        takedowns.past().stream().map(PastErasure::order),
                        takedowns.unfinished(Takedown.ERASE).stream())
                .toList();
    }

    /** What the crawler captures after the order is a later crawl. */
    private static boolean covers(Order erasure, long since, UrlAndTime record) {
        return erasure.number() > since
                && erasure.takedown().scope().mayInclude(record)
                && record.timestamp().compareTo(WarcDate.timestamp(Instant.parse(erasure.at()))) <= 0;
    }

    public static boolean hide(Takedowns takedowns, long since, UrlAndTime record) {
        return erasures(takedowns).stream().anyMatch(erasure -> covers(erasure, since, record));
    }

    /** Orders what a submission in incoming/ is owed. It must come before any of its records is announced. */
    public void complete(Accepted submission) throws IOException {
        if (erasures(holdings.rulesUpTo(submission.logFrom()).takedowns()).isEmpty()) {
            return;
        }
        SetMultimap<Order, String> timestamps = LinkedHashMultimap.create();
        List<Order> all = erasures(holdings.currentRules().takedowns());
        try (RecordTable table =
                RecordTable.recent(holdings, submission.inCustody().table())) {
            Row first = table.next();
            Long since = first == null ? null : since(first.facts()).orElse(null);
            for (Row row = first; since != null && row != null; row = table.next()) {
                UrlAndTime record = UrlAndTime.of(row.facts());
                for (Order erasure : all) {
                    if (record != null && erasure.number() <= submission.logFrom() && covers(erasure, since, record)) {
                        timestamps.put(erasure, record.timestamp());
                    }
                }
            }
        }
        for (Order erasure : timestamps.keySet()) {
            Takedown next = completing(erasure, submission, timestamps.get(erasure));
            if (erasures(holdings.currentRules().takedowns()).stream()
                    .noneMatch(later -> later.number() > submission.logFrom()
                            && later.takedown().scope().equals(next.scope()))) {
                holdings.log().order(next);
            }
        }
    }

    private static Takedown completing(Order erasure, Accepted submission, Set<String> timestamps) {
        Takedown earlier = erasure.takedown();
        return new Takedown(
                        Takedown.ERASE,
                        earlier.url(),
                        Collections.min(timestamps),
                        Collections.max(timestamps),
                        "It completes the erasure in log entry %s for %s, which was being written then."
                                .formatted(erasure.number(), submission.name()),
                        earlier.by(),
                        null,
                        null)
                .givenBy(earlier.user());
    }
}
