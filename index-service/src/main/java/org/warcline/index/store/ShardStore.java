package org.warcline.index.store;

import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.ArchivedEvent;

/** One partition of the index store, at this replica or another. Its methods may throw {@link IndexUnavailableException}. */
public interface ShardStore {
    byte @Nullable [] get(Bytes key);

    /** Whether it has had the replay that fills a new cluster. */
    default boolean isFilled() {
        return get(Keys.replays(ArchivedEvent.ALL_COLLECTIONS)) != null;
    }

    /** Both ends are included. */
    List<KeyValue<Bytes, byte[]>> range(Bytes from, Bytes to, boolean reverse, int limit);
}
