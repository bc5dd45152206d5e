package org.warcline.index.catalog;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.status.LogConcerns;
import org.warcline.events.log.KafkaChangeNotices;
import org.warcline.events.run.Component;
import org.warcline.events.run.StateFolder;
import org.warcline.index.catalog.log.LogCursor;
import org.warcline.index.catalog.store.CatalogKeys;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.update.CatalogUpdater;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.state.StateDatabase;

/**
 * Answers for the submissions, totals, files and annotations of a collection without reading all its receipts. Each
 * replica keeps a catalogue of its own, and brings it up to date before each use.
 */
@Singleton
public final class Catalog implements Component {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int READERS = 16;

    /**
     * @param unfinished how far it has come, if it is still being made
     * @param surveying whether it can be used, but has yet to read some receipts again after a rebuild
     */
    public record Attempt(
            CollectionCatalog catalog, @Nullable String unfinished, boolean surveying) {}

    private final Path folder;
    private final ShardProvider shards;
    private final ParallelReads readers = ParallelReads.of("catalog", READERS);
    private final Map<String, CatalogUpdater> updaters = new ConcurrentHashMap<>();

    /** The submissions of which there is word that their work has changed. */
    private final SetMultimap<String, String> noticed = Multimaps.synchronizedSetMultimap(HashMultimap.create());

    private @Nullable StateDatabase database;
    private boolean closed;

    Catalog(Settings settings, ShardProvider shards, KafkaChangeNotices notices) {
        this.folder = StateFolder.root(settings.work()).resolve("catalog-" + CatalogKeys.VERSION);
        this.shards = shards;

        notices.onWorkChanged(this::recheck);
    }

    /** It has all that the archive had when this was called. While it is being made, the request is refused. */
    public CollectionCatalog of(Holdings holdings) throws IOException {
        Attempt attempt = attempt(holdings, PATIENCE);
        if (attempt.unfinished != null) {
            throw new RetryLaterException(attempt.unfinished + " Try again shortly.", Duration.ofSeconds(5));
        }
        return attempt.catalog;
    }

    /** The same for a caller that can do with a part, and says so. */
    public Attempt attempt(Holdings holdings, Duration patience) throws IOException {
        return attempt(holdings, patience, false);
    }

    Attempt attempt(Holdings holdings, Duration patience, boolean isInBackground) throws IOException {
        // Anybody with a token can ask for any name, and must not fill the catalogue that way.
        if (!updaters.containsKey(holdings.name()) && !holdings.exists()) {
            return new Attempt(new CollectionCatalog(database(), new CatalogKeys("")), null, false);
        }
        CatalogUpdater updater = updater(holdings);
        noticed.removeAll(holdings.name()).forEach(updater::recheck);
        try {
            return updater.update(latestRebuild(holdings), patience, isInBackground)
                    ? new Attempt(
                            updater.catalog(),
                            null,
                            updater.catalog().progress().survey() != null)
                    : new Attempt(updater.catalog(), progress(holdings, updater.catalog()), false);
        } catch (IOException e) {
            // An operator needs the lists most when a damaged log has closed the collection. They then say so.
            if (ClosedCollectionException.caused(e)
                    && LogConcerns.closure(holdings).isPresent()) {
                return new Attempt(updater.catalog(), null, false);
            }
            throw e;
        }
    }

    /** Without a look at the archive, so it may be behind. */
    public CollectionCatalog asItStands(Holdings holdings) throws IOException {
        return new CollectionCatalog(database(), new CatalogKeys(holdings.name()));
    }

    /** Has a submission's receipt read again before the catalogue is next used. */
    public void recheck(String collection, String submission) {
        noticed.put(collection, submission);
    }

    private static String progress(Holdings holdings, CollectionCatalog catalog) throws IOException {
        return "The catalogue of \"%s\" is being made from the archive. It has read %s of %s log entries, and %s."
                .formatted(
                        holdings.name(),
                        HumanFormat.number(catalog.progress().entry()),
                        HumanFormat.number(holdings.log().last()),
                        HumanFormat.count(catalog.summary().totals().submissions(), "receipt"));
    }

    private String latestRebuild(Holdings holdings) {
        try {
            return LogCursor.latestRebuild(holdings, shards);
        } catch (IOException | IndexUnavailableException unknown) {
            // The catalogue needs no index, and hears of the rebuild when that is back.
            return "";
        }
    }

    private synchronized CatalogUpdater updater(Holdings holdings) throws IOException {
        StateDatabase open = database();
        return updaters.computeIfAbsent(holdings.name(), any -> new CatalogUpdater(holdings.asStored(), open, readers));
    }

    /** It is opened on first use, so that a short command does not wait for it. */
    private synchronized StateDatabase database() throws IOException {
        if (closed) {
            throw new IndexUnavailableException("the service is stopping");
        }
        if (database == null || database.isClosed()) {
            updaters.clear();
            database = StateDatabase.open(folder, what -> new IndexUnavailableException("the catalogue " + what));
        }
        return database;
    }

    @Override
    public synchronized void close() {
        closed = true;
        readers.close();
        if (database != null) {
            database.close();
        }
    }
}
