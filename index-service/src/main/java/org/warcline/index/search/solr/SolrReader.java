package org.warcline.index.search.solr;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.response.FacetField;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextReader;

/** Asks Solr, with one request for each question. */
record SolrReader(Transport transport) implements TextReader {
    private static final int PAGE = 10_000;

    interface Transport {
        QueryResponse send(SolrQuery query) throws IOException;
    }

    private static String field(SolrDocument document, String name) {
        return (String) requireNonNullElse(document.getFirstValue(name), "");
    }

    @Override
    public Page rank(Condition payloads, List<String> phrases, int offset, int limit) throws IOException {
        SolrRequestBuilder request = new SolrRequestBuilder();
        SolrQuery query = request.filteredBy(payloads)
                .setQuery(request.ranking(phrases))
                .setStart(offset)
                .setRows(limit)
                .addSort("score", SolrQuery.ORDER.desc)
                .addSort(SolrSchema.PAYLOAD, SolrQuery.ORDER.asc);
        SolrDocumentList found = transport.send(query).getResults();
        return new Page(
                found.getNumFound(),
                found.stream()
                        .map(one -> new Ranked(field(one, SolrSchema.PAYLOAD), field(one, SolrSchema.SOURCE)))
                        .toList());
    }

    @Override
    public ListMultimap<String, String> earliest(Condition captures, List<String> payloads, int limit)
            throws IOException {
        ListMultimap<String, String> found = ArrayListMultimap.create();
        if (!payloads.isEmpty()) {
            SolrRequestBuilder request = new SolrRequestBuilder();
            SolrQuery query = request.filteredBy(captures)
                    .setQuery(request.anyOf(SolrSchema.PAYLOAD, payloads))
                    .setRows(payloads.size());
            query.set("group", true)
                    .set("group.field", SolrSchema.PAYLOAD)
                    .set("group.limit", limit)
                    .set("group.sort", SolrSchema.TIME + " asc");
            transport
                    .send(query)
                    .getGroupResponse()
                    .getValues()
                    .get(0)
                    .getValues()
                    .forEach(group -> group.getResult()
                            .forEach(capture -> found.put(group.getGroupValue(), field(capture, SolrSchema.SOURCE))));
        }
        return found;
    }

    @Override
    public Map<String, Long> countDocuments(Condition documents, SearchField field, int limit) throws IOException {
        SolrQuery query = new SolrRequestBuilder()
                .filteredBy(documents)
                .addFacetField(SolrSchema.nameOf(field))
                .setFacetLimit(limit)
                .setFacetMinCount(1);
        return transport.send(query).getFacetField(SolrSchema.nameOf(field)).getValues().stream()
                .collect(Collectors.toMap(FacetField.Count::getName, FacetField.Count::getCount));
    }

    /** Solr's own count of distinct values is an estimate across shards, so each value gets a join. */
    @Override
    public Map<String, Long> countPayloads(Condition captures, SearchField field, Set<String> values)
            throws IOException {
        if (values.isEmpty()) {
            return Map.of();
        }
        SolrRequestBuilder request = new SolrRequestBuilder();
        SolrQuery query = request.filteredBy(Condition.is(SearchField.KIND, SearchDocument.OF_PAYLOAD));
        String matching = request.cached(captures);
        Map<String, String> facets = new HashMap<>();
        for (String value : values) {
            String facet = request.joinedWith(
                    "{!bool filter=" + matching + " filter=" + request.cached(Condition.is(field, value)) + "}");
            query.addFacetQuery(facet);
            facets.put(value, facet);
        }
        Map<String, Integer> counts = transport.send(query).getFacetQuery();
        return Map.copyOf(Maps.transformValues(facets, facet -> (long) counts.getOrDefault(facet, 0)));
    }

    @Override
    public void each(Condition documents, SourceConsumer consumer) throws IOException {
        SolrQuery query =
                new SolrRequestBuilder().filteredBy(documents).setRows(PAGE).setSort("id", SolrQuery.ORDER.asc);
        for (String cursor = "*"; cursor != null; ) {
            query.set("cursorMark", cursor);
            QueryResponse page = transport.send(query);
            for (SolrDocument document : page.getResults()) {
                consumer.accept(field(document, SolrSchema.SOURCE));
            }
            cursor = page.getResults().size() < PAGE ? null : page.getNextCursorMark();
        }
    }
}
