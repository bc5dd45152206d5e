package org.warcline.index.catalog.update;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.status.LogConcerns;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.status.Totals;
import org.warcline.index.catalog.store.CatalogKeys;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.CollectionSummary;
import org.warcline.index.catalog.store.MonthEntry;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.state.StateChanges;

/** Reads the receipts that are marked as stale, and replaces what the catalogue has of them. */
record ReceiptIndexer(Holdings holdings, CollectionCatalog catalog, ParallelReads reads) {
    private static final int RECEIPTS_A_STEP = 128;

    /** Returns false if there was none. */
    boolean advance() throws IOException {
        List<String> ids = catalog.database()
                .scan(keys().stale(""))
                .limit(RECEIPTS_A_STEP)
                .map(row -> row.value(String.class))
                .toList();
        if (ids.isEmpty()) {
            return false;
        }
        // Both are read before the receipts, so that an erasure which ends meanwhile leaves them unsettled.
        Rules rules = LogConcerns.closure(holdings).isPresent() ? null : holdings.rules();
        boolean isMirror = (rules != null && rules.last() > 0) ? rules.isMirror() : Rules.isMirror(holdings.store());
        boolean isErasing = rules == null || !rules.takedowns().erasing().isEmpty();
        List<ReceiptListing> listings = reads.all(ids, id -> ReceiptListing.of(holdings, List.of(id), isMirror));
        StateChanges changes = new StateChanges(catalog.database());
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            Optional<Receipt> receipt = listings.get(i).receipts().stream().findAny();
            Optional<Concern> problem = listings.get(i).problems().stream().findAny();
            replace(
                    id,
                    receipt.map(found -> SubmissionEntry.of(found, new Concerns(holdings).shownBy(found, isMirror)))
                            .orElse(null),
                    changes);
            problem.ifPresentOrElse(
                    found -> changes.put(keys().unreadable(id), found), () -> changes.delete(keys().unreadable(id)));
            if (problem.isPresent()
                    || receipt.filter(found -> mayChangeUnlogged(found, isErasing))
                            .isPresent()) {
                changes.put(keys().unsettled(id), id);
            } else {
                changes.delete(keys().unsettled(id));
            }
            changes.delete(keys().stale(id));
        }
        changes.store();
        return true;
    }

    /** The log has no entry for the end of custody, nor for the rounds of derivation. */
    private static boolean mayChangeUnlogged(Receipt receipt, boolean isErasing) {
        return receipt.inCustody()
                || receipt.awaitsDerivation()
                || (isErasing
                        && receipt.released() != null
                        && receipt.released().erasure() != null);
    }

    private void replace(String id, @Nullable SubmissionEntry now, StateChanges changes) {
        SubmissionEntry before =
                changes.get(keys().submission(id), SubmissionEntry.class).orElse(null);
        if (Objects.equals(before, now)) {
            return;
        }
        if (before != null) {
            before.lookupKeys(keys()).forEach(changes::delete);
            changes.delete(keys().submission(id));
            count(before, -1, changes);
        }
        if (now != null) {
            now.lookupKeys(keys()).forEach(key -> changes.put(key, id));
            changes.put(keys().submission(id), now);
            count(now, 1, changes);
        }
    }

    private void count(SubmissionEntry submission, int sign, StateChanges changes) {
        changes.put(
                keys().summary(),
                changes.get(keys().summary(), CollectionSummary.class)
                        .orElse(CollectionSummary.NONE)
                        .plus(submission, sign));
        MonthEntry.change(changes, keys(), submission.at(), month -> month.plus(submission, sign));
        if (submission.generation() > 0) {
            String day = keys().day(Ascii.truncate(submission.at(), "2024-03-05".length(), ""));
            Totals sum = changes.get(day, Totals.class).orElse(Totals.NONE).plus(submission.totals(), sign);
            if (sum.submissions() == 0) {
                changes.delete(day);
            } else {
                changes.put(day, sum);
            }
        }
    }

    private CatalogKeys keys() {
        return catalog.keys();
    }
}
