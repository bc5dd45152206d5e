package org.warcline.index.cdx.lookup;

import com.google.common.collect.Iterators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.IndexGaps;
import org.warcline.events.Topic;
import org.warcline.index.cdx.shard.CollectionShard;
import org.warcline.index.cdx.shard.ShardStore;
import org.warcline.index.cdx.store.IndexEntry;
import org.warcline.index.cdx.store.RebuildProgress;

/** The shards of one collection's index. Each is opened when a request first needs it. */
final class CollectionShards {
    private final Holdings holdings;
    private final List<ShardStore> stores;
    private final @Nullable CollectionShard[] opened;

    CollectionShards(Holdings holdings, List<ShardStore> stores) {
        this.holdings = holdings;
        this.stores = stores;
        this.opened = new CollectionShard[stores.size()];
    }

    List<CollectionShard> all() {
        return IntStream.range(0, stores.size()).mapToObj(this::open).toList();
    }

    /** The shard that gets the events with this Kafka key. */
    CollectionShard forKey(String eventKey) {
        return open(Topic.partitionOf(eventKey, stores.size()));
    }

    /** For a query about captures, which must fail rather than leave out a damaged submission. */
    CollectionShard completeFor(String eventKey) {
        return requireComplete(forKey(eventKey));
    }

    /** Likewise, for a query that needs every shard. */
    List<CollectionShard> allComplete() {
        return all().stream().map(this::requireComplete).toList();
    }

    /** Merges the entries of all shards that have a prefix, in the order of the keys. */
    Iterator<KeyValue<Bytes, IndexEntry>> scanAll(String prefix) {
        return Iterators.mergeSorted(
                allComplete().stream()
                        .map(shard -> shard.scan(prefix, prefix, false))
                        .toList(),
                Comparator.comparing(found -> found.key));
    }

    private CollectionShard open(int partition) {
        CollectionShard shard = opened[partition];
        if (shard == null) {
            ShardStore store = stores.get(partition);
            shard = CollectionShard.of(store, RebuildProgress.of(store.rebuildProgress(holdings.name())));
            opened[partition] = shard;
        }
        return shard;
    }

    /** Gaps are recorded before a new shard counts as filled, so they are looked for after the shard is open. */
    private CollectionShard requireComplete(CollectionShard shard) {
        if (holdings.recentGaps() == null) {
            try {
                new IndexGaps(holdings).requireNone(IndexGaps.CAPTURES, null);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shard;
    }
}
