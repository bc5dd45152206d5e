package org.warcline.index.search.lucene;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.MinMaxPriorityQueue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.OrdinalMap;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.index.SortedNumericDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefHash;
import org.apache.lucene.util.RoaringDocIdSet;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextReader;
import org.warcline.platform.streaming.RequestClient;

/** One search, on one state of the index. */
final class LuceneReader implements TextReader {

    private final IndexSearcher searcher;
    private final LuceneQueries queries;
    private final StoredFields stored;

    /** The counts go over the same documents several times. */
    private final Map<Condition, List<Matches>> matched = new HashMap<>();

    private record Matches(LeafReaderContext segment, RoaringDocIdSet documents) {
        DocIdSetIterator iterator() throws IOException {
            return requireNonNullElse(documents.iterator(), DocIdSetIterator.empty());
        }
    }

    LuceneReader(IndexSearcher searcher, PayloadNumbers numbers) throws IOException {
        this.searcher = searcher;
        this.queries = new LuceneQueries(searcher, numbers);
        this.stored = searcher.storedFields();
    }

    private String source(int document) throws IOException {
        return stored.document(document).get(LuceneDocuments.SOURCE);
    }

    @Override
    public Page rank(Condition payloads, List<String> phrases, int offset, int limit) throws IOException {
        BooleanQuery.Builder query = new BooleanQuery.Builder().add(queries.of(payloads), Occur.FILTER);
        for (String phrase : phrases) {
            query.add(LuceneQueries.phrase(SearchDocument.Words.BODY, phrase), Occur.SHOULD)
                    .add(
                            new BoostQuery(LuceneQueries.phrase(SearchDocument.Words.TITLE, phrase), TITLE_WEIGHT),
                            Occur.SHOULD);
        }
        TopDocs top =
                searcher.search(query.build(), new TopScoreDocCollectorManager(offset + limit, Integer.MAX_VALUE));
        List<Ranked> page = new ArrayList<>();
        for (int rank = offset; rank < top.scoreDocs.length; rank++) {
            page.add(new Ranked(payloadOf(top.scoreDocs[rank].doc), source(top.scoreDocs[rank].doc)));
        }
        return new Page(top.totalHits.value, page);
    }

    private String payloadOf(int document) throws IOException {
        List<LeafReaderContext> segments = searcher.getLeafContexts();
        LeafReaderContext segment = segments.get(ReaderUtil.subIndex(document, segments));
        SortedDocValues payloads = DocValues.getSorted(segment.reader(), LuceneDocuments.PAYLOAD);
        payloads.advanceExact(document - segment.docBase);
        return payloads.lookupOrd(payloads.ordValue()).utf8ToString();
    }

    @Override
    public ListMultimap<String, String> earliest(Condition captures, List<String> payloads, int limit)
            throws IOException {
        ListMultimap<String, String> found = ArrayListMultimap.create();
        if (payloads.isEmpty()) {
            return found;
        }

        Query query = new BooleanQuery.Builder()
                .add(queries.of(captures), Occur.FILTER)
                .add(
                        new TermInSetQuery(
                                LuceneDocuments.PAYLOAD,
                                payloads.stream().map(BytesRef::new).toList()),
                        Occur.FILTER)
                .build();
        Map<String, MinMaxPriorityQueue<Timed>> earliest = new HashMap<>();
        for (Matches matches : run(query)) {
            SortedDocValues ids = DocValues.getSorted(matches.segment.reader(), LuceneDocuments.PAYLOAD);
            SortedNumericDocValues times = DocValues.getSortedNumeric(matches.segment.reader(), LuceneDocuments.TIME);
            DocIdSetIterator documents = matches.iterator();
            for (int document; (document = documents.nextDoc()) != DocIdSetIterator.NO_MORE_DOCS; ) {
                ids.advanceExact(document);
                earliest.computeIfAbsent(
                                ids.lookupOrd(ids.ordValue()).utf8ToString(),
                                any -> MinMaxPriorityQueue.orderedBy(Timed.ORDER)
                                        .maximumSize(limit)
                                        .create())
                        .add(new Timed(
                                times.advanceExact(document) ? times.nextValue() : 0,
                                matches.segment.docBase + document));
            }
        }
        for (Map.Entry<String, MinMaxPriorityQueue<Timed>> payload : earliest.entrySet()) {
            for (Timed capture : payload.getValue()) {
                found.put(payload.getKey(), source(capture.document));
            }
        }
        return found;
    }

    private record Timed(long time, int document) {
        static final Comparator<Timed> ORDER =
                Comparator.comparingLong(Timed::time).thenComparingInt(Timed::document);
    }

    @Override
    public Map<String, Long> countDocuments(Condition condition, SearchField field, int limit) throws IOException {
        Map<String, Long> counts = new HashMap<>();
        for (Matches matches : matches(condition)) {
            SortedSetDocValues values = DocValues.getSortedSet(matches.segment.reader(), field.fieldName());
            int[] byValue = new int[Math.toIntExact(values.getValueCount())];
            DocIdSetIterator documents = matches.iterator();
            for (int document; (document = documents.nextDoc()) != DocIdSetIterator.NO_MORE_DOCS; ) {
                for (int left = values.advanceExact(document) ? values.docValueCount() : 0; left > 0; left--) {
                    byValue[(int) values.nextOrd()]++;
                }
            }
            for (int value = 0; value < byValue.length; value++) {
                if (byValue[value] > 0) {
                    counts.merge(values.lookupOrd(value).utf8ToString(), (long) byValue[value], Long::sum);
                }
            }
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(limit)
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public Map<String, Long> countPayloads(Condition captures, SearchField field, Set<String> wanted)
            throws IOException {
        Map<String, BitSet> payloads = new HashMap<>();
        BytesRefHash few = new BytesRefHash();
        for (Matches matches : matches(captures)) {
            SortedSetDocValues values = DocValues.getSortedSet(matches.segment.reader(), field.fieldName());
            Map<Long, BitSet> byValue = new HashMap<>();
            for (String value : wanted) {
                byValue.put(
                        values.lookupTerm(new BytesRef(value)), payloads.computeIfAbsent(value, any -> new BitSet()));
            }
            SortedDocValues ids = DocValues.getSorted(matches.segment.reader(), LuceneDocuments.PAYLOAD);
            DocIdSetIterator documents = matches.iterator();
            for (int document; (document = documents.nextDoc()) != DocIdSetIterator.NO_MORE_DOCS; ) {
                int payload = ids.advanceExact(document) ? number(matches.segment, ids, few) : -1;
                for (int left = payload >= 0 && values.advanceExact(document) ? values.docValueCount() : 0;
                        left > 0;
                        left--) {
                    BitSet withValue = byValue.get(values.nextOrd());
                    if (withValue != null) {
                        withValue.set(payload);
                    }
                }
            }
        }
        return Map.copyOf(Maps.transformValues(payloads, found -> (long) found.cardinality()));
    }

    /** A number for the payload of the present document, which is the same in all segments. */
    private int number(LeafReaderContext segment, SortedDocValues ids, BytesRefHash few) throws IOException {
        OrdinalMap all = queries.usedNumbers();
        if (all != null) {
            return (int) all.getGlobalOrds(segment.ord).get(ids.ordValue());
        }
        int number = few.add(ids.lookupOrd(ids.ordValue()));
        return number < 0 ? -number - 1 : number;
    }

    @Override
    public void each(Condition condition, SourceConsumer consumer) throws IOException {
        for (Matches matches : run(queries.of(condition))) {
            DocIdSetIterator documents = matches.iterator();
            for (int document;
                    (document = documents.nextDoc()) != DocIdSetIterator.NO_MORE_DOCS && !RequestClient.hasGone(); ) {
                consumer.accept(source(matches.segment.docBase + document));
            }
        }
    }

    private List<Matches> matches(Condition condition) throws IOException {
        if (!matched.containsKey(condition)) {
            matched.put(condition, run(queries.of(condition)));
        }
        return requireNonNull(matched.get(condition));
    }

    private List<Matches> run(Query query) throws IOException {
        Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
        List<Matches> found = new ArrayList<>();
        for (LeafReaderContext segment : searcher.getLeafContexts()) {
            Scorer scorer = RequestClient.hasGone() ? null : weight.scorer(segment);
            if (scorer != null) {
                Bits live = segment.reader().getLiveDocs();
                RoaringDocIdSet.Builder documents =
                        new RoaringDocIdSet.Builder(segment.reader().maxDoc());
                DocIdSetIterator all = scorer.iterator();
                for (int document; (document = all.nextDoc()) != DocIdSetIterator.NO_MORE_DOCS; ) {
                    if (live == null || live.get(document)) {
                        documents.add(document);
                    }
                }
                found.add(new Matches(segment, documents.build()));
            }
        }
        return found;
    }
}
