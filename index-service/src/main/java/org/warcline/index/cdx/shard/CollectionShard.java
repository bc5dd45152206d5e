package org.warcline.index.cdx.shard;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import java.util.Iterator;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.index.cdx.store.BinaryKeys;
import org.warcline.index.cdx.store.IndexEntry;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.cdx.store.RebuildProgress;

/**
 * Reads one collection's entries in one shard. It leaves out those that were written before the last finished rebuild
 * began.
 */
public record CollectionShard(ShardStore store, RebuildProgress rebuilds) {

    /** @throws IndexUnavailableException if it has yet to be filled from the archive */
    public static CollectionShard of(ShardStore store, RebuildProgress rebuilds) {
        if (rebuilds.ended().isEmpty() && !store.isFilled()) {
            throw new IndexUnavailableException("dedupe-service has yet to fill it from the archive");
        }
        return new CollectionShard(store, rebuilds);
    }

    @Nullable
    public IndexEntry get(Bytes key) {
        IndexEntry entry = IndexEntry.of(store.get(key));
        return entry == null || entry.offset() < rebuilds.floor() ? null : entry;
    }

    /** From the keys that begin with one text to those that begin with another. */
    public Iterator<KeyValue<Bytes, IndexEntry>> scan(String first, String last, boolean reverse) {
        return scan(IndexKeys.of(first), IndexKeys.after(last), reverse);
    }

    Iterator<KeyValue<Bytes, IndexEntry>> scan(Bytes from, Bytes to, boolean reverse) {
        return Iterators.filter(
                Iterators.transform(
                        new PagedScan(store, from, to, reverse),
                        found -> KeyValue.pair(found.key, requireNonNull(IndexEntry.of(found.value)))),
                found -> found.value.offset() >= rebuilds.floor());
    }

    public ShardCaptures captures(String collection) {
        return store.isBinary()
                ? new BinaryCaptures(this, new BinaryKeys(collection))
                : JsonCaptures.of(this, collection);
    }
}
