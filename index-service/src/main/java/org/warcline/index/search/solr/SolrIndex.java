package org.warcline.index.search.solr;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.impl.HttpJdkSolrClient;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.words.WordAnalyzer;

/** A text index in a Solr collection, which all replicas share. */
public final class SolrIndex implements TextIndex {
    private static final int BATCH_CHARACTERS = 4 << 20;
    private static final int BATCH_TEXTS = 1000;
    private static final String CHECKPOINT = "checkpoint-";

    private interface Work<T> {
        T run() throws IOException, SolrServerException;
    }

    private final URI url;
    private final SolrClient solr;
    private final List<SolrInputDocument> batch = new ArrayList<>();
    private final List<String> resolved = new ArrayList<>();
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
    public void add(SearchDocument given) throws IOException {
        SolrInputDocument document =
                new SolrInputDocument("id", routed(given.payload(), given.id()), SolrSchema.SOURCE, given.source());
        given.terms().forEach((field, value) -> document.addField(SolrSchema.nameOf(field), value));
        for (Map.Entry<SearchDocument.Words, String> words : given.words().entrySet()) {
            document.addField(SolrSchema.nameOf(words.getKey()), WordAnalyzer.words(words.getValue()));
            characters += words.getValue().length();
        }
        Optional.ofNullable(given.payload()).ifPresent(payload -> document.addField(SolrSchema.PAYLOAD, payload));
        Optional.ofNullable(given.time()).ifPresent(time -> document.addField(SolrSchema.TIME, time));
        batch.add(document);
        if (characters > BATCH_CHARACTERS || batch.size() >= BATCH_TEXTS) {
            flush();
        }
    }

    /** Solr chooses the shard by what comes before the exclamation mark. */
    private static String routed(@Nullable String payload, String id) {
        return Integer.toHexString(Objects.hashCode(payload)) + "!" + id;
    }

    @Override
    public void addResolved(SearchDocument revisit) throws IOException {
        resolved.add(routed(null, revisit.id()));
        add(revisit);
    }

    private void flush() throws IOException {
        List<String> replaced = List.copyOf(resolved);
        resolved.clear();
        List<SolrInputDocument> sent = List.copyOf(batch);
        batch.clear();
        characters = 0;
        if (!sent.isEmpty()) {
            use(() -> solr.add(sent));
        }
        if (!replaced.isEmpty()) {
            use(() -> solr.deleteById(replaced));
        }
    }

    @Override
    public void commit(String collection, String checkpoint) throws IOException {
        flush();
        use(solr::commit);
        // The checkpoint may land on another shard than the texts,
        // so it follows them. It is read in real time, with no commit.
        use(() -> solr.add(new SolrInputDocument("id", CHECKPOINT + collection, SolrSchema.SOURCE, checkpoint)));
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public Optional<String> checkpoint(String collection) throws IOException {
        return use(() -> Optional.ofNullable(solr.getById(CHECKPOINT + collection))
                .map(note -> (String) note.getFirstValue(SolrSchema.SOURCE)));
    }

    @Override
    public void removeOtherRuns(String collection, String keptRun) throws IOException {
        flush();
        use(() -> solr.deleteByQuery(
                "+" + SolrSchema.nameOf(SearchField.COLLECTION) + ":\"" + Archive.checkName(collection) + "\" -"
                        + SolrSchema.nameOf(SearchField.RUN) + ":\"" + ClientUtils.escapeQueryChars(keptRun) + "\""));
        // Release 0.1.0 has IDs without a route.
        use(() -> solr.deleteByQuery("id:" + ClientUtils.escapeQueryChars(SearchDocument.id(collection, "")) + "*"));
        use(() -> solr.deleteById("note-" + collection));
    }

    /** A replica of release 0.1.0 may have added the same text during an upgrade, so that goes too. */
    @Override
    public void remove(String idStart) throws IOException {
        flush();
        String prefix = ClientUtils.escapeQueryChars(idStart) + "*";
        use(() -> solr.deleteByQuery(SolrSchema.nameOf(SearchField.ID) + ":" + prefix + " OR id:" + prefix));
    }

    @Override
    public <T> T read(Search<T> search) throws IOException {
        return search.in(new SolrReader(query -> use(() -> solr.query(query, SolrRequest.METHOD.POST))));
    }

    @Override
    public void close() throws IOException {
        solr.close();
    }
}
