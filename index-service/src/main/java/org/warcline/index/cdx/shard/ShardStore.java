package org.warcline.index.cdx.shard;

import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;

/**
 * One partition of the index store, at this replica or another. Its methods may throw
 * {@link IndexUnavailableException}.
 */
public interface ShardStore {
    byte @Nullable [] get(Bytes key);

    /** Whether it has had the first rebuild, which fills a new cluster from the archive. */
    default boolean isFilled() {
        return get(IndexKeys.rebuildProgress(ArchivedEvent.ALL_COLLECTIONS)) != null
                || get(IndexKeys.filledMark()) != null;
    }

    /** Whether its captures are in the binary layout. Once they are, they stay so. */
    default boolean isBinary() {
        return get(IndexKeys.binaryMark()) != null;
    }

    /** The stored form of a collection's rebuild progress. */
    default byte @Nullable [] rebuildProgress(String collection) {
        return get(IndexKeys.rebuildProgress(collection));
    }

    /** Both ends are included. */
    List<KeyValue<Bytes, byte[]>> range(Bytes from, Bytes to, boolean reverse, int limit);
}
