package org.warcline.index.store;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.jspecify.annotations.Nullable;

/** A shard that is open in this process. */
public final class LocalShard implements ShardStore {
    private final ReadOnlyKeyValueStore<Bytes, byte[]> store;
    private final Cache<String, Optional<byte[]>> recent = CacheBuilder.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofMillis(100))
            .build();
    private volatile boolean filled;

    public LocalShard(ReadOnlyKeyValueStore<Bytes, byte[]> store) {
        this.store = store;
    }

    @Override
    public boolean isFilled() {
        if (!filled && ShardStore.super.isFilled()) {
            filled = true;
        }
        return filled;
    }

    @Override
    public byte @Nullable [] replays(String collection) {
        byte[] stored = ShardStore.super.replays(collection);
        recent.put(collection, Optional.ofNullable(stored));
        return stored;
    }

    @Override
    public byte @Nullable [] recentReplays(String collection) {
        Optional<byte[]> known = recent.getIfPresent(collection);
        return known == null ? replays(collection) : known.orElse(null);
    }

    @Override
    public byte @Nullable [] get(Bytes key) {
        try {
            return store.get(key);
        } catch (InvalidStateStoreException moved) {
            throw away();
        }
    }

    @Override
    public List<KeyValue<Bytes, byte[]>> range(Bytes from, Bytes to, boolean reverse, int limit) {
        List<KeyValue<Bytes, byte[]>> page = new ArrayList<>();
        try (KeyValueIterator<Bytes, byte[]> range = reverse ? store.reverseRange(from, to) : store.range(from, to)) {
            while (page.size() < limit && range.hasNext()) {
                page.add(range.next());
            }
            return page;
        } catch (InvalidStateStoreException moved) {
            throw away();
        }
    }

    public static IndexUnavailableException away() {
        return new IndexUnavailableException(
                "one of its shards is not open at this replica. If there are others, index.replicas must say so");
    }
}
