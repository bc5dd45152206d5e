package org.warcline.archive.status;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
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
 * @param problems what could not be read, and may be lacking in the rest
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
        boolean mirror,
        @Nullable List<Concern> problems) {

    /** One that lacks nothing. */
    public Status(
            String collection,
            String location,
            Totals totals,
            List<FormatCount> formats,
            List<Receipt> submissions,
            @Nullable Map<String, Long> lag,
            @Nullable Map<String, Findings> links,
            @Nullable Watched watched,
            boolean mirror) {
        this(collection, location, totals, formats, submissions, lag, links, watched, mirror, null);
    }

    public static Status of(Holdings holdings) throws IOException {
        ReceiptListing listing = ReceiptListing.of(holdings);
        List<FormatCount> formats = FormatCount.profile(listing.receipts().stream()
                .map(Receipt::derived)
                .filter(Objects::nonNull)
                .flatMap(derived -> derived.formats().stream()));
        return of(
                holdings,
                Totals.of(listing.receipts()).with(DiskUsage.measure(holdings.store(), "")),
                formats,
                listing);
    }

    /** With sums that are known already, and with only the receipts of a listing. */
    public static Status of(Holdings holdings, Totals totals, List<FormatCount> formats, ReceiptListing listing)
            throws IOException {
        List<Concern> problems =
                new ArrayList<>(LogConcerns.closure(holdings).stream().toList());
        problems.addAll(listing.problems());
        Watched watched = null;
        try {
            watched = Watched.of(holdings).value().orElse(null);
        } catch (IOException e) {
            problems.add(ReceiptListing.unreadable("the counts of watched files", e));
        }
        return new Status(
                        holdings.name(),
                        holdings.store().describe(""),
                        totals,
                        formats,
                        listing.receipts(),
                        null,
                        null,
                        watched,
                        Rules.isMirror(holdings.store()))
                .with(problems);
    }

    public Status live(Map<String, Long> currentLag, Map<String, Findings> currentLinks) {
        return new Status(
                collection,
                location,
                totals,
                formats,
                submissions,
                currentLag,
                currentLinks,
                watched,
                mirror,
                problems);
    }

    /** The same with more problems. */
    public Status with(List<Concern> more) {
        List<Concern> all = Stream.concat(allProblems().stream(), more.stream()).toList();
        return new Status(
                collection,
                location,
                totals,
                formats,
                submissions,
                lag,
                links,
                watched,
                mirror,
                all.isEmpty() ? null : all);
    }

    public List<Concern> allProblems() {
        return requireNonNullElse(problems, List.of());
    }
}
