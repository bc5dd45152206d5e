package org.warcline.archive.status;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.receipt.Receipt;

/**
 * What a collection holds, and how far the work on it has come.
 *
 * @param location where its files are
 * @param formats the format profile of all that has been derived from
 * @param lag how many events each consumer has yet to finish; absent where no pipeline is running
 * @param links what is found wanting across files, by submission; absent where no pipeline is running
 * @param mirror whether it is one, in which case nothing derived is counted
 */
public record Status(
        String collection,
        String location,
        Totals totals,
        List<FormatCount> formats,
        List<Receipt> submissions,
        @Nullable Map<String, Long> lag,
        @Nullable Map<String, Findings> links,
        @Nullable Watched watched,
        boolean mirror) {
    public static Status of(Holdings holdings) throws IOException {
        List<Receipt> receipts = holdings.receipts().all();
        List<FormatCount> formats = FormatCount.profile(receipts.stream()
                .map(Receipt::derived)
                .filter(Objects::nonNull)
                .flatMap(derived -> derived.formats().stream()));
        return new Status(
                holdings.name(),
                holdings.store().describe(""),
                Totals.of(receipts),
                formats,
                receipts,
                null,
                null,
                Watched.of(holdings).value().orElse(null),
                holdings.rules().isMirror());
    }

    public Status live(Map<String, Long> currentLag, Map<String, Findings> currentLinks) {
        return new Status(
                collection, location, totals, formats, submissions, currentLag, currentLinks, watched, mirror);
    }
}
