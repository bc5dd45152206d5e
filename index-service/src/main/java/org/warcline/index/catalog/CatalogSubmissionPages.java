package org.warcline.index.catalog;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.Iterators;
import io.micronaut.http.MutableHttpResponse;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.warcline.api.submission.SubmissionList;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.platform.http.SubmissionPages;
import org.warcline.platform.http.SubmissionQuery;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.platform.streaming.StreamedJson;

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

    @Override
    public Optional<MutableHttpResponse<StreamedBody>> streamed(Holdings holdings) throws IOException {
        if (fitsAPage(holdings)) {
            return Optional.empty();
        }
        CollectionCatalog listed = catalog.of(holdings);
        return Optional.of(StreamedJson.reply(out -> {
            out.writeStartArray();
            List<Concern> problems = writeAll(holdings, listed, out, page -> {});
            for (Object unreadable : SubmissionList.elements(new ReceiptListing(List.of(), problems))) {
                out.writeObject(unreadable);
            }
            out.writeEndArray();
        }));
    }

    /** So few receipts are read without the catalogue, which then need not be ready. */
    static boolean fitsAPage(Holdings holdings) throws IOException {
        return holdings.receipts()
                        .idsAfter("", SubmissionQuery.LARGEST_PAGE + 1)
                        .size()
                <= SubmissionQuery.LARGEST_PAGE;
    }

    interface PageVisitor {
        void visit(List<Receipt> page) throws IOException;
    }

    /** Writes every receipt in the order of arrival, and returns the problems. */
    List<Concern> writeAll(Holdings holdings, CollectionCatalog listed, JsonGenerator out, PageVisitor visitor)
            throws IOException {
        List<Concern> problems = listed.unreadable();
        for (Iterator<List<String>> pages = Iterators.partition(
                        listed.submissions(null, null, null)
                                .map(SubmissionEntry::id)
                                .iterator(),
                        100);
                pages.hasNext(); ) {
            ReceiptListing page = read(holdings, pages.next(), problems);
            problems = page.problems();
            for (Receipt receipt : page.receipts()) {
                out.writeObject(receipt);
            }
            visitor.visit(page.receipts());
        }
        return problems;
    }

    /** The receipts as they are now, with the known problems and any new ones, of which the catalogue is told. */
    ReceiptListing read(Holdings holdings, List<String> ids, List<Concern> known) throws IOException {
        ReceiptListing page = ReceiptListing.of(holdings, ids, Rules.isMirror(holdings.store()));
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
