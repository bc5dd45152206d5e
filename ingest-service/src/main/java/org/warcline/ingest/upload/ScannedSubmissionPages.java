package org.warcline.ingest.upload;

import com.google.common.collect.Iterables;
import io.micronaut.context.annotation.Secondary;
import io.micronaut.http.MutableHttpResponse;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.platform.http.SubmissionPages;
import org.warcline.platform.http.SubmissionQuery;

/** Makes a page by reading every receipt. It serves an ingest-service that is asked directly, and has no catalogue. */
@Singleton
@Secondary
final class ScannedSubmissionPages implements SubmissionPages {
    @Override
    public MutableHttpResponse<List<Object>> page(Holdings holdings, SubmissionQuery query) throws IOException {
        int size = query.pageSize();
        ReceiptListing all = ReceiptListing.of(holdings);
        int before = Iterables.indexOf(
                all.receipts(), receipt -> receipt.accepted().id().equals(query.cursor()));
        if (query.cursor() != null && before < 0) {
            throw SubmissionQuery.unknownCursor();
        }
        List<Receipt> rest = all.receipts().stream()
                .skip(before + 1L)
                .filter(receipt -> query.name() == null || receipt.names().contains(query.name()))
                .filter(receipt -> query.state() == null || receipt.state().equals(query.state()))
                .toList();
        return rest.size() > size
                ? query.reply(
                        new ReceiptListing(rest.subList(0, size), List.of()),
                        rest.get(size - 1).accepted().id())
                : query.reply(new ReceiptListing(rest, all.problems()), null);
    }
}
