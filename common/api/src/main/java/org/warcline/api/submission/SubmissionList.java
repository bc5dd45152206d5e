package org.warcline.api.submission;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.ReceiptListing;

/**
 * The list of submissions as JSON: the receipts, and then an object with only {@code unreadable} for each that is
 * damaged. A client that expects nothing but receipts thus fails, and does not take a short list for a whole one.
 */
public final class SubmissionList {
    private static final String UNREADABLE = "unreadable";

    private SubmissionList() {}

    public static List<Object> elements(ReceiptListing listing) {
        List<Object> elements = new ArrayList<>(listing.receipts());
        listing.problems().forEach(problem -> elements.add(Map.of(UNREADABLE, problem)));
        return elements;
    }

    public static ReceiptListing read(JsonNode elements) throws IOException {
        ReceiptListing listing = new ReceiptListing(new ArrayList<>(), new ArrayList<>());
        for (JsonNode element : elements) {
            if (element.has(UNREADABLE)) {
                listing.problems().add(Json.MAPPER.treeToValue(element.get(UNREADABLE), Concern.class));
            } else {
                listing.receipts().add(Json.MAPPER.treeToValue(element, Receipt.class));
            }
        }
        return listing;
    }
}
