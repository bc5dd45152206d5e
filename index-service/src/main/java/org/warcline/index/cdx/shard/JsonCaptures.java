package org.warcline.index.cdx.shard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.IndexEntry;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.cdx.store.KeyRange;

/** Reads a shard that still has the layout of release 0.1.0. */
record JsonCaptures(CollectionShard shard, String collection) implements ShardCaptures {
    /** The old entries are removed once the shard is binary, and a listing that began before must not end short. */
    private record WhileNotBinary(ShardStore store) implements ShardStore {
        @Override
        public byte @Nullable [] get(Bytes key) {
            byte[] value = store.get(key);
            requireNotBinary();
            return value;
        }

        @Override
        public List<KeyValue<Bytes, byte[]>> range(Bytes from, Bytes to, boolean reverse, int limit) {
            List<KeyValue<Bytes, byte[]>> page = store.range(from, to, reverse, limit);
            requireNotBinary();
            return page;
        }

        private void requireNotBinary() {
            if (store.isBinary()) {
                throw new IndexUnavailableException("one of its shards has just changed to a new layout");
            }
        }
    }

    static JsonCaptures of(CollectionShard shard, String collection) {
        return new JsonCaptures(new CollectionShard(new WhileNotBinary(shard.store()), shard.rebuilds()), collection);
    }

    @Override
    public Iterator<StoredRecord> in(KeyRange range, boolean reverse) {
        String start = IndexKeys.captures(collection);
        return Iterators.transform(
                shard.scan(start + range.first(), start + range.last(), reverse), found -> found.value.record());
    }

    @Override
    public Iterator<StoredRecord> withDigest(String digest, Runnable beforeEach) {
        return follow(IndexKeys.digests(collection, digest), beforeEach);
    }

    @Override
    public Iterator<StoredRecord> withPayload(String sha256, Runnable beforeEach) {
        return follow(IndexKeys.payloads(collection, sha256), beforeEach);
    }

    /** This layout has no such entries. */
    @Override
    public Iterator<StoredRecord> withDeclared(String digest) {
        return Collections.emptyIterator();
    }

    private Iterator<StoredRecord> follow(String prefix, Runnable beforeEach) {
        return Streams.stream(shard.scan(prefix, prefix, false))
                .map(pointer -> new String(pointer.value.body(), UTF_8))
                .map(position -> {
                    beforeEach.run();
                    return shard.get(IndexKeys.of(IndexKeys.captures(collection) + position));
                })
                .filter(Objects::nonNull)
                .map(IndexEntry::record)
                .iterator();
    }
}
