package org.warcline.archive.status;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Store;
import org.warcline.warc.record.WarcDate;

/**
 * The receipts of a collection, for a list that one damaged file must neither stop nor shorten unnoticed.
 *
 * @param receipts those that can be read, in the order of their acceptance
 * @param problems one for each submission that is left out, or whose receipt has lost a part
 */
public record ReceiptListing(List<Receipt> receipts, List<Concern> problems) {
    public static ReceiptListing of(Holdings holdings) throws IOException {
        return of(holdings, holdings.receipts().ids(), Rules.isMirror(holdings.store()));
    }

    /**
     * The same for some submissions.
     *
     * @param isMirror a mirror copies a receipt part by part, and has no custody to show that more is coming
     */
    public static ReceiptListing of(Holdings holdings, List<String> ids, boolean isMirror) throws IOException {
        List<Receipt> receipts = new ArrayList<>();
        List<Concern> problems = new ArrayList<>();
        for (String id : ids) {
            try {
                List<String> parts = new ArrayList<>();
                Receipt receipt = holdings.receipts().receipt(id, parts).orElse(null);
                if (receipt != null) {
                    receipts.add(shown(holdings, receipt));
                }
                if (receipt != null && !isMirror && !receipt.inCustody()) {
                    requireReleased(holdings, receipt, parts);
                }
            } catch (IOException e) {
                // A store that is down says nothing of this receipt.
                if (!holdings.store().blamesFile(e)) {
                    throw e;
                }
                if (!isBeingWithdrawn(holdings, id)) {
                    problems.add(unreadable(Receipts.folder(id), e));
                }
            }
        }
        receipts.sort(Receipt.BY_ARRIVAL);
        return new ReceiptListing(receipts, problems);
    }

    /** With what supersedes it, and without the URLs that may be blocked or erased. While the rules cannot be read, that is all URLs. */
    public static Receipt shown(Holdings holdings, Receipt receipt) {

        try {
            return holdings.rules().takedowns().shown(receipt);
        } catch (IOException inDoubt) {
            return receipt.withoutUrls(any -> true);
        }
    }

    /** Its receipt then goes part by part. */
    private static boolean isBeingWithdrawn(Holdings holdings, String id) {
        try {
            return holdings.currentRules()
                            .takedowns()
                            .submissions()
                            .withdrawing()
                            .contains(id)
                    || holdings.store().list(Receipts.folder(id)).isEmpty();
        } catch (IOException inDoubt) {
            return false;
        }
    }

    public static Concern unreadable(String subject, Throwable failure) {
        return new Concern("unreadable", subject, Failures.describe(failure), WarcDate.now());
    }

    private static void requireReleased(Holdings holdings, Receipt receipt, List<String> parts) throws IOException {
        Store store = holdings.store();
        String id = receipt.accepted().id();
        Released released = receipt.released();
        if (released == null) {
            throw eitherMissing(
                    store,
                    Receipts.releasedPath(id),
                    receipt.accepted().inCustody().table());
        }
        // An erasure removes a table only after it has written the next revision.
        if (!parts.contains(released.copy().table().name())
                && !store.exists(released.copy().table().path())
                && holdings.receipts().latestCopy(id).equals(Optional.of(released.copy()))) {
            throw eitherMissing(
                    store,
                    released.copy().table().path(),
                    Receipts.revisedPath(id, released.copy().generation() + 1));
        }
    }

    private static IOException eitherMissing(Store store, String one, String other) {
        return new IOException(
                "Either %s or %s is missing. Run verify to see which."
                        .formatted(store.describe(one), store.describe(other)),
                new NoSuchFileException(one));
    }
}
