package org.warcline.index.cdx.shard;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.BinaryCapture;
import org.warcline.index.cdx.store.BinaryKeys;
import org.warcline.index.cdx.store.IndexEntry;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.KeyRange;

/** Reads a shard that has the binary layout. A pointer may be stale or another digest's, so each capture is checked. */
record BinaryCaptures(CollectionShard shard, BinaryKeys keys) implements ShardCaptures {
    @Override
    public Iterator<StoredRecord> in(KeyRange range, boolean reverse) {
        return Iterators.transform(
                shard.scan(keys.captures(range.first()), IndexKeys.after(keys.captures(range.last())), reverse),
                found -> BinaryCapture.decode(found.key, found.value));
    }

    @Override
    public Iterator<StoredRecord> withDigest(String digest, Runnable beforeEach) {
        byte[] hash = BinaryKeys.hash(digest);
        List<Iterator<StoredRecord>> found = new ArrayList<>();
        found.add(follow(BinaryKeys.Pointer.DIGEST_ONLY, hash, beforeEach, record -> record.sha256() == null));
        pointers(BinaryKeys.Pointer.PAYLOAD, hash)
                .forEachRemaining(link -> found.add(follow(
                        BinaryKeys.Pointer.FULL_RECORD,
                        keys.payloadIn(link.key),
                        beforeEach,
                        record -> !record.isOurRevisit())));
        return Iterators.filter(
                Iterators.mergeSorted(found, StoredRecord.BY_TIME),
                record -> digest.equals(requireNonNull(record.capture()).digest()));
    }

    @Override
    public Iterator<StoredRecord> withPayload(String sha256, Runnable beforeEach) {
        byte[] hash = BinaryKeys.hash(sha256);
        return Iterators.filter(
                Iterators.mergeSorted(
                        List.of(
                                follow(
                                        BinaryKeys.Pointer.FULL_RECORD,
                                        hash,
                                        beforeEach,
                                        record -> !record.isOurRevisit()),
                                follow(BinaryKeys.Pointer.DUPLICATE, hash, beforeEach, StoredRecord::isOurRevisit)),
                        StoredRecord.BY_TIME),
                record -> sha256.equals(record.sha256()));
    }

    @Override
    public Iterator<StoredRecord> withDeclared(String digest) {
        return follow(
                BinaryKeys.Pointer.DECLARED,
                BinaryKeys.hash(digest),
                () -> {},
                record -> digest.equals(record.declared()));
    }

    private Iterator<KeyValue<Bytes, byte[]>> pointers(BinaryKeys.Pointer kind, byte[] hash) {
        return new PagedScan(shard.store(), keys.first(kind, hash), keys.last(kind, hash), false);
    }

    private Iterator<StoredRecord> follow(
            BinaryKeys.Pointer kind, byte[] hash, Runnable beforeEach, Predicate<StoredRecord> isOfKind) {
        return Streams.stream(pointers(kind, hash))
                .map(pointer -> {
                    beforeEach.run();
                    return capture(keys.captureOf(pointer));
                })
                .filter(Objects::nonNull)
                .filter(isOfKind)
                .iterator();
    }

    private @Nullable StoredRecord capture(Bytes key) {
        IndexEntry entry = shard.get(key);
        return entry == null ? null : BinaryCapture.decode(key, entry);
    }
}
