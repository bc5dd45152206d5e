package org.warcline.platform.http;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.ReceiptListing;

/** Finds the submission that a request names, or refuses the request with 404. */
public final class ReceiptLookup {

    private ReceiptLookup() {}

    public static Receipt require(Holdings holdings, String id) throws IOException {
        Optional<Receipt> receipt = Receipts.isId(id) ? holdings.receipts().receipt(id) : Optional.empty();
        return receipt.map(found -> ReceiptListing.shown(holdings, found))
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.NOT_FOUND, "The collection has no submission with that ID."));
    }
}
