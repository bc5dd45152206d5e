package org.warcline.archive.takedown;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.table.RecordTable;

/**
 * Finds the records that past erasures missed, so that a person can order them erased. All record tables are read once
 * for an erasure. From then on only those are read that had such a record.
 */
public record MissedRecords(Holdings holdings) {
    private static final String KIND = "unerased";

    /** The submissions in which an erasure missed something. */
    record Found(List<String> submissions) implements Versioned {}

    /** One for each erasure that has left records, for as long as they are there. */
    public List<Concern> concerns() throws IOException {
        List<Concern> concerns = new ArrayList<>();
        for (PastErasure erasure : holdings.currentRules().takedowns().past()) {
            try {
                long records = erasure.incomplete() ? count(erasure) : 0;
                if (records > 0) {
                    concerns.add(concern(erasure.order(), records));
                }
            } catch (IOException e) {
                if (!holdings.store().blamesFile(e)) {
                    throw e;
                }
                concerns.add(new Concern(
                        KIND,
                        erasure.order().takedown().url(),
                        "Whether this erasure missed any record cannot be told: " + Failures.describe(e),
                        erasure.order().at()));
            }
        }
        return concerns;
    }

    private long count(PastErasure erasure) throws IOException {
        String path = ArchiveLayout.UNERASED + "/" + erasure.order().number() + ".json";
        Optional<Found> known = known(path);
        List<String> submissions = new ArrayList<>();
        long records = 0;
        for (String id : known.isPresent()
                ? known.get().submissions()
                : holdings.receipts().ids()) {
            long missed = count(erasure, id);
            if (missed > 0) {
                submissions.add(id);
                records += missed;
            }
        }
        if (known.isEmpty()) {
            remember(path, new Found(submissions));
        }
        return records;
    }

    private long count(PastErasure erasure, String id) throws IOException {
        Receipts receipts = holdings.receipts();
        Optional<Archived> copy =
                receipts.accepted(id).filter(erasure::reached).isPresent() ? receipts.latestCopy(id) : Optional.empty();
        AtomicLong missed = new AtomicLong();
        if (copy.isPresent()) {
            RecordTable.each(holdings, copy.get(), row -> {
                UrlAndTime address = UrlAndTime.of(row.facts());
                missed.addAndGet(address != null && erasure.wouldHaveMissed(address) ? 1 : 0);
            });
        }
        return missed.get();
    }

    /** The note only saves work, so one that is damaged is made again. */
    private Optional<Found> known(String path) throws IOException {
        try {
            return Json.read(holdings.store(), path, Found.class);
        } catch (IOException damaged) {
            holdings.store().delete(path);
            return Optional.empty();
        }
    }

    private void remember(String path, Found found) {
        try {
            holdings.store().put(path, Json.document(found));
        } catch (IOException readOnly) {
            // The answer is right without the note, and status must work on an archive that cannot be written.
        }
    }

    private static Concern concern(Order order, long records) {
        Takedown erasure = order.takedown();
        return new Concern(
                KIND,
                erasure.url(),
                "The erasure in log entry %s missed %s, such as a page's screenshots or extracted text. Readers get none of it, but it is still stored. Run erase again with --url '%s'%s%s, and look at the preview first: it takes later crawls too."
                        .formatted(
                                order.number(),
                                records == 1 ? "1 record" : records + " records",
                                erasure.url(),
                                erasure.from().isEmpty() ? "" : " --from " + erasure.from(),
                                erasure.to().isEmpty() ? "" : " --until " + erasure.to()),
                order.at());
    }
}
