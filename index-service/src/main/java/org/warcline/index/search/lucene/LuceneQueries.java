package org.warcline.index.search.lucene;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.LongField;
import org.apache.lucene.index.OrdinalMap;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.join.JoinUtil;
import org.apache.lucene.search.join.ScoreMode;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchTerms;

/** Turns the conditions of one search into Lucene's queries. Each join is worked out once. */
final class LuceneQueries {
    /** Up to so many documents are joined by their terms, at a cost that does not grow with the index. */
    private static final int FEW = 1000;

    private final IndexSearcher searcher;
    private final PayloadNumbers numbers;
    private final Map<Condition, Query> joins = new HashMap<>();
    private @Nullable OrdinalMap usedNumbers;

    LuceneQueries(IndexSearcher searcher, PayloadNumbers numbers) {
        this.searcher = searcher;
        this.numbers = numbers;
    }

    /** Null while every join has been small. */
    @Nullable
    OrdinalMap usedNumbers() {
        return usedNumbers;
    }

    Query of(Condition condition) throws IOException {
        BooleanQuery.Builder clauses = new BooleanQuery.Builder();
        if (condition instanceof Condition.All all) {
            add(all.required(), Occur.FILTER, clauses);
            return add(all.forbidden(), Occur.MUST_NOT, clauses).build();
        } else if (condition instanceof Condition.Any any) {
            return add(any.choices(), Occur.SHOULD, clauses).build();
        } else if (condition instanceof Condition.HasTerm term) {
            return term.anyOf().size() == 1
                    ? new TermQuery(new Term(term.field().fieldName(), Iterables.getOnlyElement(term.anyOf())))
                    : new TermInSetQuery(
                            term.field().fieldName(),
                            term.anyOf().stream().map(BytesRef::new).toList());
        } else if (condition instanceof Condition.HasPhrase words) {
            return phrase(words.field(), words.phrase());
        } else if (condition instanceof Condition.During period) {
            return LongField.newRangeQuery(LuceneDocuments.TIME, period.first(), period.last());
        }
        Query join = joins.get(condition);
        if (join == null) {
            join = join(of(((Condition.SharesPayload) condition).other()));
            joins.put(condition, join);
        }
        return join;
    }

    static Query phrase(SearchDocument.Words field, String words) {
        return requireNonNullElse(SearchTerms.phrase(field.fieldName(), words), new MatchNoDocsQuery());
    }

    private BooleanQuery.Builder add(List<Condition> conditions, Occur occur, BooleanQuery.Builder clauses)
            throws IOException {
        for (Condition condition : conditions) {
            clauses.add(of(condition), occur);
        }
        return clauses;
    }

    private Query join(Query from) throws IOException {
        long found =
                searcher.search(new ConstantScoreQuery(from), new TopScoreDocCollectorManager(1, FEW)).totalHits.value;
        if (found == 0) {
            return new MatchNoDocsQuery();
        }
        if (found <= FEW) {
            return JoinUtil.createJoinQuery(
                    LuceneDocuments.PAYLOAD, false, LuceneDocuments.PAYLOAD, from, searcher, ScoreMode.None);
        }
        usedNumbers = numbers.of(searcher.getIndexReader());
        return JoinUtil.createJoinQuery(
                LuceneDocuments.PAYLOAD, from, new MatchAllDocsQuery(), searcher, ScoreMode.None, usedNumbers);
    }
}
