package org.warcline.index.search.lucene;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.StandardDirectoryReader;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.w3c.dom.Text;
import org.warcline.archive.Failures;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextSource;
import org.warcline.platform.streaming.RequestClient;

/** A text index in a folder of this replica. It is opened when it is first needed. */
public final class LuceneIndex implements TextIndex {
    private static final Logger LOG = LoggerFactory.getLogger(LuceneIndex.class);
    private static final float TITLE_WEIGHT = 3;

    private record Open(IndexWriter writer, SearcherManager searchers, LuceneChecksums checksums) implements Closeable {
        @Override
        public void close() throws IOException {
            IOUtils.close(searchers, writer, writer.getDirectory());
        }
    }

    private interface Work<T> {
        T with(Open open) throws IOException;
    }

    private interface Reading<T> {
        T with(IndexSearcher searcher) throws IOException;
    }

    private final Path folder;
    private final Map<String, String> checkpoints = new ConcurrentHashMap<>();
    private @Nullable Open open;
    private volatile @Nullable Exception failure;
    private boolean closed;
    private volatile boolean hasRemoved;

    public LuceneIndex(Path folder) {
        this.folder = folder;
    }

    private synchronized Open open() throws IOException {
        if (closed) {
            throw new InterruptedIOException("the service is stopping");
        }
        if (open == null) {
            FSDirectory directory = FSDirectory.open(folder);
            IndexWriter writer = new IndexWriter(
                    directory,
                    new IndexWriterConfig(SearchTerms.ANALYZER)
                            .setRAMBufferSizeMB(32)
                            .setCommitOnClose(false)
                            .setUseCompoundFile(false)
                            // Each commit leaves a small segment, so more than the default may gather before a merge.
                            .setMergePolicy(new TieredMergePolicy()
                                    .setSegmentsPerTier(30)
                                    .setMaxMergeAtOnce(30)
                                    .setForceMergeDeletesPctAllowed(0)));
            checkpoints.clear();
            requireNonNullElse(
                            writer.getLiveCommitData(), Map.<String, String>of().entrySet())
                    .forEach(checkpoint -> checkpoints.put(checkpoint.getKey(), checkpoint.getValue()));
            try {
                open = new Open(writer, new SearcherManager(writer, null), new LuceneChecksums(directory));
            } catch (IOException | RuntimeException e) {
                IOUtils.closeWhileHandlingException(writer, directory);
                throw e;
            }
        }
        return open;
    }

    /** After any failure it stays failed until it is recovered, since texts that were not committed may be gone. */
    private <T> T use(Work<T> work) throws IOException {
        Exception earlier = failure;
        if (earlier != null) {
            throw unusable(earlier);
        }
        Open used = null;
        try {
            used = open();
            return work.with(used);
        } catch (IndexSearcher.TooManyClauses ofTheQuery) {
            throw ofTheQuery;
        } catch (IOException | RuntimeException e) {
            synchronized (this) {
                // A search that outlasts a recovery says nothing of the index that has taken its place.
                // Nor does one that was interrupted.
                if ((used == null || used.equals(open))
                        && !Thread.currentThread().isInterrupted()) {
                    failure = e;
                }
            }
            throw unusable(e);
        }
    }

    private static LogListener.TargetException unusable(Exception cause) {
        return new LogListener.TargetException(
                isDamage(cause) ? new IOException("the text index is damaged, and is being made again", cause) : cause);
    }

    private static boolean isDamage(Exception failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof CorruptIndexException
                        || cause instanceof IndexFormatTooOldException
                        || cause instanceof IndexFormatTooNewException
                        || cause instanceof EOFException
                        || cause instanceof NoSuchFileException
                        || cause instanceof FileNotFoundException);
    }

    private <T> T read(Reading<T> reading) throws IOException {
        T result = use(index -> {
            IndexSearcher searcher = index.searchers.acquire();
            try {
                index.checksums.verify(((StandardDirectoryReader) searcher.getIndexReader())
                        .getSegmentInfos()
                        .files(false));
                IndexSearcher own = new IndexSearcher(searcher.getIndexReader());
                own.setTimeout(RequestClient::hasGone);
                return reading.with(own);
            } finally {
                index.searchers.release(searcher);
            }
        });
        // A search that was stopped has given only a part. An exception within it would pass for damage.
        RequestClient.presenceCheck().run();
        return result;
    }

    @Override
    public boolean hasFailed() {
        return failure != null;
    }

    @Override
    public synchronized void recover() throws IOException {
        Exception cause = failure;
        if (cause == null || closed) {
            return;
        }
        IOUtils.closeWhileHandlingException(open);
        open = null;
        checkpoints.clear();
        try {
            if (isDamage(cause) || !isSound()) {
                LOG.warn(
                        "{} is discarded and made again from the archive, because it is damaged ({}). Nothing is lost.",
                        folder,
                        Failures.describe(cause));
                IOUtils.rm(folder);
            }
        } catch (IOException e) {
            throw new LogListener.TargetException(e);
        }
        failure = null;
    }

    /** Damage can show as any exception, and so can a full disk, after which the last commit is still good. */
    private boolean isSound() throws IOException {
        try (FSDirectory directory = FSDirectory.open(folder)) {
            if (DirectoryReader.indexExists(directory)) {
                new LuceneChecksums(directory)
                        .verify(SegmentInfos.readLatestCommit(directory).files(true));
            }
            return true;
        } catch (IOException | IllegalArgumentException e) {
            if (e instanceof IOException other && !isDamage(other)) {
                throw other;
            }
            return false;
        }
    }

    @Override
    public void verify() throws IOException {
        if (Files.exists(folder)) {
            use(index -> {
                index.checksums.forget();
                return read(searcher -> true);
            });
        }
    }

    @Override
    public void add(Text text) throws IOException {
        Document document = new Document();
        Map.of("id", text.id(), "collection", text.collection(), "run", text.run(), "payload", text.payload())
                .forEach((name, value) -> document.add(new StringField(name, value, Field.Store.NO)));
        text.types().forEach(type -> document.add(new StringField("type", type, Field.Store.NO)));
        document.add(new TextField("title", text.title(), Field.Store.NO));
        document.add(new TextField("body", text.body(), Field.Store.NO));
        document.add(new StoredField("source", text.source()));
        use(index -> index.writer.updateDocument(new Term("id", text.id()), document));
    }

    @Override
    public void remove(String idStart) throws IOException {
        use(index -> index.writer.deleteDocuments(new PrefixQuery(new Term("id", idStart))));
        hasRemoved = true;
    }

    @Override
    public Set<String> payloads(TextQuery textQuery) throws IOException {
        return read(searcher -> {
            Set<String> payloads = new HashSet<>();
            StoredFields fields = searcher.storedFields();
            Query query = query(textQuery);
            for (ScoreDoc[] page = searcher.search(query, 10_000).scoreDocs;
                    page.length > 0;
                    page = searcher.searchAfter(page[page.length - 1], query, 10_000).scoreDocs) {
                for (ScoreDoc hit : page) {
                    payloads.add(TextSource.payloadOf(fields.document(hit.doc).get("source")));
                }
            }
            return payloads;
        });
    }

    @Override
    public void commit(String collection, String checkpoint) throws IOException {
        use(index -> {
            Map<String, String> all = new HashMap<>(checkpoints);
            all.put(collection, checkpoint);
            index.writer.setLiveCommitData(all.entrySet());
            if (hasRemoved) {
                // The words of a deleted text stay in its segment until that is merged.
                index.writer.forceMergeDeletes();
                hasRemoved = false;
            }
            index.writer.commit();
            index.searchers.maybeRefreshBlocking();
            return checkpoints.put(collection, checkpoint) == null;
        });
    }

    @Override
    public boolean isShared() {
        return false;
    }

    @Override
    public Optional<String> checkpoint(String collection) throws IOException {
        return Files.exists(folder) ? use(index -> Optional.ofNullable(checkpoints.get(collection))) : Optional.empty();
    }

    @Override
    public void removeOtherRuns(String collection, String keptRun) throws IOException {
        use(index -> index.writer.deleteDocuments(new BooleanQuery.Builder()
                .add(term("collection", collection), Occur.FILTER)
                .add(term("run", keptRun), Occur.MUST_NOT)
                .build()));
    }

    @Override
    public Hits find(TextQuery textQuery, int offset, int count) throws IOException {
        return read(searcher -> {
            TopDocs top = searcher.search(
                    query(textQuery), new TopScoreDocCollectorManager(offset + count, Integer.MAX_VALUE));
            StoredFields fields = searcher.storedFields();
            List<String> sources = new ArrayList<>();
            for (int rank = offset; rank < top.scoreDocs.length; rank++) {
                sources.add(fields.document(top.scoreDocs[rank].doc).get("source"));
            }
            return new Hits(top.totalHits.value, sources);
        });
    }

    private static Query query(TextQuery textQuery) {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (String words : textQuery.terms().wanted()) {
            query.add(SearchTerms.phrase("body", words), Occur.MUST)
                    .add(new BoostQuery(SearchTerms.phrase("title", words), TITLE_WEIGHT), Occur.SHOULD);
        }
        textQuery.terms().unwanted().forEach(words -> query.add(SearchTerms.phrase("body", words), Occur.MUST_NOT));
        query.add(anyOf("collection", textQuery.collections()), Occur.FILTER);
        if (textQuery.type() != null) {
            query.add(term("type", textQuery.type()), Occur.FILTER);
        }
        if (textQuery.payloads() != null) {
            query.add(anyOf("payload", textQuery.payloads()), Occur.FILTER);
        }
        if (!textQuery.without().isEmpty()) {
            query.add(anyOf("id", textQuery.without()), Occur.MUST_NOT);
        }
        return query.build();
    }

    private static Query anyOf(String field, Set<String> values) {
        return new TermInSetQuery(field, values.stream().map(BytesRef::new).toList());
    }

    private static Query term(String field, String value) {
        return new TermQuery(new Term(field, value));
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        IOUtils.close(open);
    }
}
