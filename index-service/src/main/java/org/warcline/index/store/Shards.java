package org.warcline.index.store;

import java.io.IOException;
import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;

/** The index store of each partition, in their order. */
@FunctionalInterface
public interface Shards {
    List<ReadOnlyKeyValueStore<Bytes, byte[]>> all() throws IOException;
}
