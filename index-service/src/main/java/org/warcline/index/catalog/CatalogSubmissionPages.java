package org.warcline.index.catalog;

import io.micronaut.http.MutableHttpResponse;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.platform.http.SubmissionPages;
import org.warcline.platform.http.SubmissionQuery;

/** Finds a page of submissions in the catalogue, and reads only their receipts. */
@Singleton
public final class CatalogSubmissionPages implements SubmissionPages {
    private final Catalog catalog;

    CatalogSubmissionPages(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public MutableHttpResponse<List<Object>> page(Holdings holdings, SubmissionQuery query) throws IOException {
        int size = query.pageSize();
        CollectionCatalog listed = catalog.of(holdings);
        SubmissionEntry after = query.cursor() == null
                ? null
                : listed.submission(query.cursor()).orElseThrow(SubmissionQuery::unknownCursor);
        List<String> ids = listed.submissions(query.name(), query.state(), after)
                .limit(size + 1L)
                .map(SubmissionEntry::id)
                .toList();
        if (ids.size() > size) {
            return query.reply(read(holdings, ids.subList(0, size), List.of()), ids.get(size - 1));
        }
        return query.reply(read(holdings, ids, listed.unreadable()), null);
    }

    /** The receipts as they are now, with the known problems and any new ones, of which the catalogue is told. */
    ReceiptListing read(Holdings holdings, List<String> ids, List<Concern> known) throws IOException {
        ReceiptListing page = ReceiptListing.of(
                holdings, ids, !holdings.store().list(Rules.MIRROR).isEmpty());
        report(holdings, page.problems());
        Map<String, Concern> problems = new TreeMap<>();
        Stream.concat(known.stream(), page.problems().stream())
                .forEach(problem -> problems.put(problem.subject(), problem));
        return new ReceiptListing(page.receipts(), List.copyOf(problems.values()));
    }

    /** Tells the catalogue of the receipts among some problems. */
    void report(Holdings holdings, List<Concern> problems) {
        problems.stream()
                .map(problem -> problem.subject().replaceFirst(".*/", ""))
                .filter(Receipts::isId)
                .forEach(id -> catalog.recheck(holdings.name(), id));
    }
}
