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
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.StandardDirectoryReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.words.WordAnalyzer;
import org.warcline.platform.streaming.RequestClient;

/** A text index in a folder of this replica. It is opened when it is first needed. */
public final class LuceneIndex implements TextIndex {
    private static final Logger LOG = LoggerFactory.getLogger(LuceneIndex.class);

    /** Among the checkpoints, under a name that no collection can have. An index without it has other words and fields. */
    private static final Map.Entry<String, String> FORMAT = Map.entry(" format", "2");

    private record Open(IndexWriter writer, SearcherManager searchers, LuceneChecksums checksums) implements Closeable {
        @Override
        public void close() throws IOException {
            IOUtils.close(searchers, writer, writer.getDirectory());
        }
    }

    private interface Work<T> {
        T with(Open open) throws IOException;
    }

    private final Path folder;
    private final PayloadNumbers numbers = new PayloadNumbers();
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
                    new IndexWriterConfig(WordAnalyzer.INSTANCE)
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
                if (!checkpoints.entrySet().contains(FORMAT)) {
                    writer.deleteAll();
                    checkpoints.clear();
                    checkpoints.put(FORMAT.getKey(), FORMAT.getValue());
                }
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

    @Override
    public <T> T read(Search<T> search) throws IOException {
        T result = use(index -> {
            IndexSearcher searcher = index.searchers.acquire();
            try {
                index.checksums.verify(((StandardDirectoryReader) searcher.getIndexReader())
                        .getSegmentInfos()
                        .files(false));
                IndexSearcher own = new IndexSearcher(searcher.getIndexReader());
                own.setTimeout(RequestClient::hasGone);
                // It would keep the joins of past searches.
                own.setQueryCache(null);
                return search.in(new LuceneReader(own, numbers));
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
                return read(reader -> true);
            });
        }
    }

    @Override
    public void add(SearchDocument document) throws IOException {
        use(index -> index.writer.updateDocument(term(SearchField.ID, document.id()), LuceneDocuments.of(document)));
    }

    @Override
    public void remove(String idStart) throws IOException {
        use(index -> index.writer.deleteDocuments(new PrefixQuery(term(SearchField.ID, idStart))));
        hasRemoved = true;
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
                .add(new TermQuery(term(SearchField.COLLECTION, collection)), Occur.FILTER)
                .add(new TermQuery(term(SearchField.RUN, keptRun)), Occur.MUST_NOT)
                .build()));
    }

    private static Term term(SearchField field, String value) {
        return new Term(field.fieldName(), value);
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        IOUtils.close(open);
    }
}
