package org.warcline.index.publish.oai.items;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.Holdings;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.errors.RetryLaterException;

/** Gives the items of a collection. They are gathered only once somebody asks, since that reads every record table. */
@Singleton
public final class ItemService {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final Catalog catalog;
    private final ShardProvider shards;
    private final Clock clock;
    private final Map<String, ItemUpdater> updaters = new ConcurrentHashMap<>();

    ItemService(Catalog catalog, ShardProvider shards, Clock clock) {
        this.catalog = catalog;
        this.shards = shards;
        this.clock = clock;
    }

    /** They have all that the archive had when this was called. While they are being gathered, the request is refused. */
    public ItemStore of(Holdings holdings) throws IOException {
        ItemStore store = new ItemStore(catalog.of(holdings));
        for (Stopwatch waited = Stopwatch.createStarted();
                !updater(holdings).update(store, PATIENCE);
                Uninterruptibles.sleepUninterruptibly(PAUSE)) {
            if (waited.elapsed().compareTo(PATIENCE) > 0) {
                throw new RetryLaterException(
                        "The catalogue records are being gathered from the archive. Try again shortly.",
                        Duration.ofSeconds(5));
            }
        }
        return store;
    }

    /** Goes on with a collection whose items have been asked for. Returns whether nothing is left to do. */
    boolean follow(Holdings holdings, Duration turn) throws IOException {
        if (new ItemStore(catalog.asItStands(holdings)).progress().isEmpty()) {
            return true;
        }
        Catalog.Attempt attempt = catalog.attempt(holdings, turn);
        return attempt.unfinished() == null && updater(holdings).update(new ItemStore(attempt.catalog()), turn);
    }

    private ItemUpdater updater(Holdings holdings) {
        return updaters.computeIfAbsent(holdings.name(), any -> new ItemUpdater(holdings.asStored(), shards, clock));
    }
}
