package org.warcline.index.search.documents;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.index.search.text.CaptureSource;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextIndex;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.url.UrlKey;

/**
 * Adds and removes the documents of one collection's captures, from one commit to the next. A crawler's revisit whose
 * original has not come yet waits in the index, and is looked at again when a capture arrives that it may mean.
 */
public final class CaptureIndexer {
    private static final int TERMS_A_QUERY = 20_000;

    private final Holdings holdings;
    private final TextIndex texts;
    private final String run;

    /** The revisits that began to wait since the last commit, by the IDs of their documents. */
    private final Map<String, CaptureSource> waiting = new HashMap<>();

    /** What a revisit may name the captures by that were added since then. */
    private final Set<String> arrived = new HashSet<>();

    private final Set<String> removedSubmissions = new HashSet<>();

    public CaptureIndexer(Holdings holdings, TextIndex texts, String run) {
        this.holdings = holdings;
        this.texts = texts;
        this.run = run;
    }

    public void add(CdxIndex index, Accepted submission, Archived copy) throws IOException {
        try (RecordTable table = RecordTable.recent(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                if (row.facts().capture() != null) {
                    StoredRecord record = index.asIndexed(submission, copy, row);
                    SearchDocument document = document(index, record);
                    texts.add(document);
                    arrived.add(term(pageKey(record)));
                    row.facts().payloadDigests().forEach(digest -> arrived.add(term(digest)));
                    if (document.terms().containsKey(SearchField.AWAITED)) {
                        waiting.put(document.id(), CaptureSource.of(record));
                    }
                }
            }
        }
    }

    /** A revisit names the answer to a POST without its request. */
    private static String pageKey(StoredRecord record) {
        String key = requireNonNull(record.capture()).key();
        return key.contains("__wb_method=") ? UrlKey.of(requireNonNull(record.url())) : key;
    }

    /** A false match only makes a revisit be looked at once more. */
    private static String term(String keyOrDigest) {
        return Integer.toHexString(keyOrDigest.hashCode());
    }

    private SearchDocument document(CdxIndex index, StoredRecord record) {
        StoredRecord original = record.refersTo() == null
                ? record
                : new RevisitResolver(index).replayed(record).orElse(null);
        String sha256 = original == null ? null : original.sha256();
        CaptureSource source = CaptureSource.of(record);
        SearchDocument document = SearchDocument.ofCapture(
                source.documentId(),
                holdings.name(),
                run,
                sha256 == null ? null : SearchDocument.id(holdings.name(), sha256),
                source);
        Reference reference = record.refersTo();
        if (original == null && reference != null && !RevisitResolver.hasEmptyPayload(record)) {
            Stream.of(reference.url() == null ? pageKey(record) : UrlKey.of(reference.url()), reference.digest())
                    .filter(Objects::nonNull)
                    .forEach(name -> document.terms().put(SearchField.AWAITED, term(name)));
        }
        return document;
    }

    public void remove(String submission) throws IOException {
        removedSubmissions.add(submission);
        waiting.values().removeIf(capture -> capture.submission().equals(submission));
        texts.remove(SearchDocument.capturesOf(holdings.name(), submission));
    }

    /** Gives their payloads to the revisits whose originals have come. It is called before a commit. */
    public void resolveWaiting(CdxIndex index) throws IOException {
        for (List<String> names : Iterables.partition(arrived, TERMS_A_QUERY)) {
            Condition awaited = Condition.all(
                    Condition.is(SearchField.RUN, run), new Condition.HasTerm(SearchField.AWAITED, Set.copyOf(names)));
            texts.read(reader -> {
                reader.each(awaited, source -> {
                    CaptureSource capture = CaptureSource.parse(source);
                    if (!removedSubmissions.contains(capture.submission())) {
                        waiting.put(capture.documentId(), capture);
                    }
                });
                return waiting;
            });
        }
        for (CaptureSource capture : waiting.values()) {
            StoredRecord record = Iterators.find(
                    index.exact(capture.key(), capture.timestamp()),
                    found -> found.submission().equals(capture.submission()) && found.ordinal() == capture.ordinal(),
                    null);
            SearchDocument document = record == null ? null : document(index, record);
            if (document != null && document.payload() != null) {
                texts.addResolved(document);
            }
        }
    }
}
