package org.warcline.index.console.operator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.DiskUsage;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.status.Status;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.CollectionSummary;

/**
 * The figures of one collection, as far as the catalogue has them. A page does not wait for one that is being made.
 *
 * @param status without receipts
 * @param unfinished how far the catalogue has come, if the figures are only a part
 */
public record CollectionOverview(
        CollectionCatalog catalog,
        CollectionSummary summary,
        Status status,
        @Nullable String unfinished) {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    static CollectionOverview of(Holdings holdings, Catalog catalog, DiskUsageEstimator usages) throws IOException {
        Catalog.Attempt attempt = catalog.attempt(holdings, PATIENCE);
        CollectionSummary summary = attempt.catalog().summary();
        return new CollectionOverview(
                attempt.catalog(),
                summary,
                Status.of(
                        holdings,
                        summary.totals().with(usages.of(holdings, attempt.catalog())),
                        summary.formats(),
                        new ReceiptListing(List.of(), attempt.catalog().unreadable())),
                attempt.unfinished());
    }

    public DiskUsage usage() {
        return requireNonNull(status.totals().parts());
    }
}
