package org.warcline.index.cdx.shard;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.errors.ProcessorStateException;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.jspecify.annotations.Nullable;
import org.warcline.events.run.StreamsRunner;
import org.warcline.index.cdx.store.BinaryCapture;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;

/** A shard that is open in this process. */
public final class LocalShard implements ShardStore {
    private final ReadOnlyKeyValueStore<Bytes, byte[]> store;
    private final Consumer<String> onDamage;

    /** Every query needs it. Whoever waits for a rebuild reads it here too, and so never finds the shard further than queries do. */
    private final Cache<String, Optional<byte[]>> progress;

    private volatile boolean filled;
    private volatile boolean binary;

    /** What the captures of a submission share. It never changes. */
    private final Cache<Bytes, byte[]> sources =
            CacheBuilder.newBuilder().maximumSize(2000).build();

    /** @param onDamage is given the cause when the store cannot be read */
    public LocalShard(ReadOnlyKeyValueStore<Bytes, byte[]> store, Consumer<String> onDamage) {
        this(store, onDamage, Duration.ZERO);
    }

    /** @param progressKept for how long the progress of a collection's rebuilds is remembered */
    LocalShard(ReadOnlyKeyValueStore<Bytes, byte[]> store, Consumer<String> onDamage, Duration progressKept) {
        this.progress = CacheBuilder.newBuilder()
                .expireAfterWrite(progressKept)
                .maximumSize(2000)
                .build();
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
    public boolean isBinary() {
        if (!binary && ShardStore.super.isBinary()) {
            binary = true;
        }
        return binary;
    }

    @Override
    public byte @Nullable [] rebuildProgress(String collection) {
        return progress.asMap()
                .computeIfAbsent(collection, name -> Optional.ofNullable(ShardStore.super.rebuildProgress(name)))
                .orElse(null);
    }

    private byte[] source(Bytes key) {
        byte[] source = sources.getIfPresent(key);
        if (source == null) {
            source = requireNonNull(store.get(key));
            sources.put(key, source);
        }
        return source;
    }

    @Override
    public byte @Nullable [] get(Bytes key) {
        try {
            byte[] value = store.get(key);
            return value == null ? null : BinaryCapture.withSource(key, value, this::source);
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
                KeyValue<Bytes, byte[]> found = range.next();
                page.add(KeyValue.pair(found.key, BinaryCapture.withSource(found.key, found.value, this::source)));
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
        for (String prefix : IndexKeys.prefixes(collection)) {
            // A binary key may go on with any byte, and a space ends the prefix.
            new PagedScan(this, IndexKeys.of(prefix), IndexKeys.of(prefix.strip() + "!"), false)
                    .forEachRemaining(entry -> {});
        }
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
