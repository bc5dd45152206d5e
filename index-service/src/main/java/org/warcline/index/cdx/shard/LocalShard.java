package org.warcline.index.cdx.shard;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.errors.ProcessorStateException;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.jspecify.annotations.Nullable;
import org.warcline.events.run.StreamsRunner;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.cdx.store.RebuildProgress;

/** A shard that is open in this process. */
public final class LocalShard implements ShardStore {
    private final ReadOnlyKeyValueStore<Bytes, byte[]> store;
    private final Consumer<String> onDamage;
    private volatile boolean filled;

    /** @param onDamage is given the cause when the store cannot be read */
    public LocalShard(ReadOnlyKeyValueStore<Bytes, byte[]> store, Consumer<String> onDamage) {
        this.store = store;
        this.onDamage = onDamage;
    }

    @Override
    public boolean isFilled() {
        if (!filled && ShardStore.super.isFilled()) {
            filled = true;
        }
        return filled;
    }

    @Override
    public byte @Nullable [] get(Bytes key) {
        try {
            return store.get(key);
        } catch (InvalidStateStoreException moved) {
            throw notOpenHere();
        } catch (ProcessorStateException e) {
            throw damaged(e);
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
            throw notOpenHere();
        } catch (ProcessorStateException e) {
            throw damaged(e);
        }
    }

    /** Reads all that it has of a collection, so that any damage is found now and not by a later query. */
    public void readAll(String collection) {
        CollectionShard shard = new CollectionShard(this, RebuildProgress.of(null));
        IndexKeys.prefixes(collection)
                .forEach(prefix -> shard.scan(prefix, prefix, false).forEachRemaining(entry -> {}));
    }

    private RuntimeException damaged(ProcessorStateException failure) {
        String cause = StreamsRunner.damage(failure).orElse(null);
        if (cause == null) {
            return failure;
        }
        onDamage.accept(cause);
        return new IndexUnavailableException("one of its shards is damaged, and is being made again");
    }

    public static IndexUnavailableException notOpenHere() {
        return new IndexUnavailableException(
                "one of its shards is not open at this replica. If there are others, index.replicas must say so");
    }
}
