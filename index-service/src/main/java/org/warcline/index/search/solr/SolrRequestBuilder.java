package org.warcline.index.search.solr;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.solr.client.solrj.SolrQuery;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.TextReader;
import org.warcline.index.search.words.WordAnalyzer;

/** Builds one query to Solr. Users' words go in parameters of their own, and are never syntax. */
final class SolrRequestBuilder {
    private final SolrQuery query = new SolrQuery("*:*");

    SolrRequestBuilder() {
        // Solr would otherwise expand ${...} in any parameter.
        query.setFields(SolrSchema.SOURCE, SolrSchema.PAYLOAD).setRows(0).set("expandMacros", false);
    }

    /** Solr keeps the result of a filter, so the later requests of one search do not work it out again. */
    SolrQuery filteredBy(Condition condition) throws IOException {
        return query.addFilterQuery(of(condition));
    }

    String of(Condition condition) throws IOException {
        if (condition instanceof Condition.All all) {
            return "{!bool" + clauses("filter", all.required()) + clauses("must_not", all.forbidden()) + "}";
        } else if (condition instanceof Condition.Any any) {
            return "{!bool" + clauses("should", any.choices()) + "}";
        } else if (condition instanceof Condition.HasTerm term) {
            return anyOf(SolrSchema.nameOf(term.field()), term.anyOf());
        } else if (condition instanceof Condition.HasPhrase phrase) {
            String words = WordAnalyzer.words(phrase.phrase());
            return words.isEmpty()
                    ? anyOf(SolrSchema.PAYLOAD, Set.of())
                    : "{!field f=" + SolrSchema.nameOf(phrase.field()) + " v=" + parameter(words) + "}";
        } else if (condition instanceof Condition.During period) {
            return "{!lucene}" + SolrSchema.TIME + ":[" + period.first() + " TO " + period.last() + "]";
        }
        return joinedWith(of(((Condition.SharesPayload) condition).other()));
    }

    /** A payload and its captures are in one shard, which joins them by itself. */
    String joinedWith(String other) {
        return "{!join method=topLevelDV from=" + SolrSchema.PAYLOAD + " to=" + SolrSchema.PAYLOAD + " v="
                + parameter(other) + "}";
    }

    /** A reference to a condition that several clauses share, and that Solr works out only once. */
    String cached(Condition condition) throws IOException {
        return parameter("{!lucene}filter({!v=" + parameter(of(condition)) + "})");
    }

    String anyOf(String field, Collection<String> values) {
        return "{!terms method=termsFilter separator=' ' f=" + field + " v=" + parameter(String.join(" ", values))
                + "}";
    }

    /** Matches all, and scores by some phrases. */
    String ranking(List<String> phrases) throws IOException {
        StringBuilder ranking = new StringBuilder("{!bool filter='*:*'");
        for (String phrase : phrases) {
            String inTitle = parameter(of(new Condition.HasPhrase(SearchDocument.Words.TITLE, phrase)));
            ranking.append(clauses("should", List.of(new Condition.HasPhrase(SearchDocument.Words.BODY, phrase))))
                    .append(" should=")
                    .append(parameter("{!boost b=" + TextReader.TITLE_WEIGHT + " v=" + inTitle + "}"));
        }
        return ranking.append('}').toString();
    }

    private String clauses(String occur, List<Condition> conditions) throws IOException {
        StringBuilder clauses = new StringBuilder();
        for (Condition condition : conditions) {
            clauses.append(' ').append(occur).append('=').append(parameter(of(condition)));
        }
        return clauses.toString();
    }

    private String parameter(String value) {
        String name = "p" + query.size();
        query.set(name, value);
        return "$" + name;
    }
}
