package org.warcline.index.search.solr;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.impl.HttpJdkSolrClient;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.w3c.dom.Text;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextSource;

/**
 * A text index in a Solr collection, which all replicas share. Users' words go in parameters of their own, and are
 * never syntax.
 */
public final class SolrIndex implements TextIndex {
    private static final int BATCH_CHARACTERS = 4 << 20;
    private static final int BATCH_TEXTS = 1000;

    private interface Work<T> {
        T run() throws IOException, SolrServerException;
    }

    private final URI url;
    private final SolrClient solr;
    private final List<SolrInputDocument> batch = new ArrayList<>();
    private long characters;
    private volatile boolean hasSchema;

    /** @param url that of the collection. An empty user is none. */
    public SolrIndex(URI url, String user, String password) {
        this.url = url;
        int slash = url.toString().lastIndexOf('/');
        HttpJdkSolrClient.Builder builder = new HttpJdkSolrClient.Builder(
                        url.toString().substring(0, slash))
                .withDefaultCollection(url.toString().substring(slash + 1))
                .useHttp1_1(true)
                .withFollowRedirects(false)
                .withConnectionTimeout(3, TimeUnit.SECONDS)
                .withRequestTimeout(2, TimeUnit.MINUTES);
        this.solr = (user.isEmpty() ? builder : builder.withBasicAuthCredentials(user, password)).build();
    }

    private <T> T use(Work<T> work) throws IOException {
        try {
            if (!hasSchema) {
                SolrSchema.complete(solr);
                hasSchema = true;
            }
            return work.run();
        } catch (IOException | SolrServerException | SolrException e) {
            // The collection may be made anew before the next try.
            hasSchema = false;
            throw new LogListener.TargetException(new IOException(
                    "Solr at %s failed: %s".formatted(url, Ascii.truncate(Failures.describe(e), 400, "...")), e));
        }
    }

    @Override
    public void add(Text text) throws IOException {
        SolrInputDocument document = new SolrInputDocument(
                "id",
                text.id(),
                "wl_collection",
                text.collection(),
                "wl_run",
                text.run(),
                "wl_payload",
                text.payload(),
                "wl_title",
                text.title(),
                "wl_body",
                text.body(),
                "wl_source",
                text.source());
        document.addField("wl_type", text.types());
        batch.add(document);
        characters += text.body().length();
        if (characters > BATCH_CHARACTERS || batch.size() >= BATCH_TEXTS) {
            flush();
        }
    }

    private void flush() throws IOException {
        List<SolrInputDocument> sent = List.copyOf(batch);
        batch.clear();
        characters = 0;
        if (!sent.isEmpty()) {
            use(() -> solr.add(sent));
        }
    }

    @Override
    public void commit(String collection, String checkpoint) throws IOException {
        flush();
        use(solr::commit);
        // The checkpoint may land on another shard than the texts,
        // so it follows them. It is read in real time, with no commit.
        use(() -> solr.add(new SolrInputDocument("id", "note-" + collection, "wl_source", checkpoint)));
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public Optional<String> checkpoint(String collection) throws IOException {
        return use(() -> Optional.ofNullable(solr.getById("note-" + collection)).map(SolrIndex::source));
    }

    @Override
    public void removeOtherRuns(String collection, String keptRun) throws IOException {
        flush();
        use(() -> solr.deleteByQuery("+wl_collection:\"" + Archive.checkName(collection) + "\" -wl_run:\""
                + ClientUtils.escapeQueryChars(keptRun) + "\""));
    }

    @Override
    public void remove(String idStart) throws IOException {
        flush();
        use(() -> solr.deleteByQuery("id:" + ClientUtils.escapeQueryChars(idStart) + "*"));
    }

    @Override
    public Hits find(TextQuery textQuery, int offset, int count) throws IOException {
        SolrDocumentList found =
                use(() -> solr.query(query(textQuery).setStart(offset).setRows(count), SolrRequest.METHOD.POST)
                        .getResults());
        return new Hits(
                found.getNumFound(), found.stream().map(SolrIndex::source).toList());
    }

    @Override
    public Set<String> payloads(TextQuery textQuery) throws IOException {
        SolrQuery query = query(textQuery).setRows(10_000).setSort("id", SolrQuery.ORDER.asc);
        Set<String> payloads = new HashSet<>();
        for (String cursor = "*"; !cursor.equals(query.get("cursorMark")); ) {
            query.set("cursorMark", cursor);
            QueryResponse page = use(() -> solr.query(query, SolrRequest.METHOD.POST));
            for (SolrDocument document : page.getResults()) {
                payloads.add(TextSource.payloadOf(source(document)));
            }
            cursor = page.getNextCursorMark();
        }
        return payloads;
    }

    private static SolrQuery query(TextQuery textQuery) {
        SolrQuery query = new SolrQuery().setFields("wl_source");
        StringBuilder clauses = new StringBuilder("{!lucene q.op=OR}");
        for (String words : textQuery.terms().wanted()) {
            clauses.append(" +")
                    .append(clause(query, "wl_body", words))
                    .append(" (")
                    .append(clause(query, "wl_title", words))
                    .append(")^3");
        }
        textQuery.terms().unwanted().forEach(words -> clauses.append(" -").append(clause(query, "wl_body", words)));
        query.addFilterQuery("{!terms f=wl_collection}" + String.join(",", textQuery.collections()));
        if (textQuery.type() != null) {
            query.addFilterQuery("{!term f=wl_type}" + textQuery.type());
        }
        if (textQuery.payloads() != null) {
            query.addFilterQuery("{!terms f=wl_payload cache=false}" + String.join(",", textQuery.payloads()));
        }
        if (!textQuery.without().isEmpty()) {
            query.set("without", "{!terms f=id}" + String.join(",", textQuery.without()));
            query.addFilterQuery("{!bool cache=false filter='*:*' must_not=$without}");
        }
        // Solr would otherwise expand ${...} in any parameter.
        query.setQuery(clauses.toString()).set("expandMacros", false);
        return query;
    }

    private static String clause(SolrQuery query, String field, String words) {
        String name = "words" + query.size();
        query.set(name, words);
        return "{!field f=" + field + " v=$" + name + "}";
    }

    private static String source(SolrDocument document) {
        return (String) document.getFirstValue("wl_source");
    }

    @Override
    public void close() throws IOException {
        solr.close();
    }
}
