package org.warcline.index.search.solr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.schema.AnalyzerDefinition;
import org.apache.solr.client.solrj.request.schema.FieldTypeDefinition;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;

/**
 * The fields that Warcline needs. It adds them itself, so an operator only has to create a collection. Solr is given texts as
 * words that are already analysed, so it needs no module for ICU, and finds just what Lucene finds.
 */
final class SolrSchema {
    /** Release 0.1.0 has fields with the prefix wl_, and must not take these documents for its own. */
    private static final String PREFIX = "wl2_";

    static final String PAYLOAD = PREFIX + "payload";
    static final String TIME = PREFIX + "time";
    static final String SOURCE = PREFIX + "source";

    private static final String KEY = PREFIX + "key";
    private static final String TEXT = PREFIX + "text";
    private static final String NUMBER = PREFIX + "number";

    private SolrSchema() {}

    static String nameOf(SearchField field) {
        return PREFIX + field.fieldName();
    }

    static String nameOf(SearchDocument.Words field) {
        return PREFIX + field.fieldName();
    }

    static void complete(SolrClient solr) throws IOException, SolrServerException {
        if (new SchemaRequest.Fields()
                .process(solr).getFields().stream().anyMatch(field -> SOURCE.equals(field.get("name")))) {
            return;
        }
        AnalyzerDefinition analyzer = new AnalyzerDefinition();
        analyzer.setTokenizer(Map.of("name", "whitespace"));
        FieldTypeDefinition text = type(TEXT, "solr.TextField");
        text.setAnalyzer(analyzer);
        List<SchemaRequest.Update> updates = new ArrayList<>();
        Stream.of(text, type(KEY, "solr.StrField"), type(NUMBER, "solr.LongPointField"))
                .map(SchemaRequest.AddFieldType::new)
                .forEach(updates::add);
        for (SearchField field : SearchField.values()) {
            updates.add(field(nameOf(field), KEY, Map.of("multiValued", true, "docValues", field.isCounted())));
        }
        for (SearchDocument.Words field : SearchDocument.Words.values()) {
            updates.add(field(nameOf(field), TEXT, Map.of()));
        }
        updates.add(field(PAYLOAD, KEY, Map.of("docValues", true, "stored", true)));
        updates.add(field(TIME, NUMBER, Map.of("docValues", true)));
        updates.add(field(SOURCE, KEY, Map.of("indexed", false, "stored", true)));
        new SchemaRequest.MultiUpdate(updates).process(solr);
    }

    private static FieldTypeDefinition type(String name, String solrClass) {
        FieldTypeDefinition type = new FieldTypeDefinition();
        type.setAttributes(Map.of("name", name, "class", solrClass));
        return type;
    }

    private static SchemaRequest.Update field(String name, String type, Map<String, Object> unusual) {
        Map<String, Object> attributes = new HashMap<>(Map.of(
                "name",
                name,
                "type",
                type,
                "indexed",
                true,
                "stored",
                false,
                "docValues",
                false,
                "multiValued",
                false));
        attributes.putAll(unusual);
        return new SchemaRequest.AddField(attributes);
    }
}
