package org.warcline.index.search.solr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.schema.AnalyzerDefinition;
import org.apache.solr.client.solrj.request.schema.FieldTypeDefinition;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;

/** The fields that Warcline needs. It adds them itself, so an operator only has to create a collection. */
final class SolrSchema {
    private SolrSchema() {}

    static void complete(SolrClient solr) throws IOException, SolrServerException {
        if (new SchemaRequest.Fields()
                .process(solr).getFields().stream().anyMatch(field -> "wl_source".equals(field.get("name")))) {
            return;
        }
        AnalyzerDefinition analyzer = new AnalyzerDefinition();
        analyzer.setTokenizer(Map.of("name", "standard"));
        analyzer.setFilters(List.of(Map.of("name", "lowercase"), Map.of("name", "asciiFolding")));
        FieldTypeDefinition text = new FieldTypeDefinition();
        text.setAttributes(Map.of("name", "wl_text", "class", "solr.TextField"));
        text.setAnalyzer(analyzer);
        FieldTypeDefinition key = new FieldTypeDefinition();
        key.setAttributes(Map.of("name", "wl_key", "class", "solr.StrField", "docValues", false));

        List<SchemaRequest.Update> updates =
                new ArrayList<>(List.of(new SchemaRequest.AddFieldType(text), new SchemaRequest.AddFieldType(key)));
        for (String name : List.of("collection", "run", "payload", "type", "title", "body", "source")) {
            updates.add(new SchemaRequest.AddField(Map.of(
                    "name",
                    "wl_" + name,
                    "type",
                    Set.of("title", "body").contains(name) ? "wl_text" : "wl_key",
                    "indexed",
                    !name.equals("source"),
                    "stored",
                    name.equals("source"),
                    "multiValued",
                    name.equals("type"))));
        }
        new SchemaRequest.MultiUpdate(updates).process(solr);
    }
}
