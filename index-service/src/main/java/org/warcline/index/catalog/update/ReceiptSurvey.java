package org.warcline.index.catalog.update;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Receipts;
import org.warcline.index.catalog.store.CatalogKeys;
import org.warcline.index.catalog.store.CatalogProgress;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.platform.state.StateChanges;

/**
 * Marks every submission as stale, a range of IDs at a time. For a new catalogue, that finds the receipts which no
 * readable log entry names. After a rebuild, it finds those that were changed or removed by hand.
 */
record ReceiptSurvey(Holdings holdings, CollectionCatalog catalog) {
    /** A submission has about four log entries, so this is one page of an S3 listing or less. */
    private static final long ENTRIES_A_RANGE = 4000;

    void advance() throws IOException {
        CatalogProgress progress = catalog.progress();
        String begun = requireNonNull(progress.survey());
        String start = begun.isEmpty() ? firstRange(progress.entry()) : begun;
        CatalogKeys keys = catalog.keys();
        StateChanges changes = new StateChanges(catalog.database());
        Stream.concat(
                        holdings.store().list(ArchiveLayout.RECEIPTS, start).stream()
                                .filter(Receipts::isId),
                        catalog.idsStartingWith(start))
                .forEach(id -> changes.put(keys.stale(id), id));
        changes.put(keys.progress(), progress.atSurvey(rangeAfter(start)));
        changes.store();
    }

    /** A range is given by the hex digits that its IDs begin with. The longer the log, the more digits it has. */
    static String firstRange(long logEntries) {
        return logEntries <= ENTRIES_A_RANGE ? "" : "0" + firstRange(logEntries / 16);
    }

    /** Null after the last. */
    static @Nullable String rangeAfter(String start) {
        return start.matches("f*")
                ? null
                : Strings.padStart(Long.toHexString(Long.parseLong(start, 16) + 1), start.length(), '0');
    }
}
