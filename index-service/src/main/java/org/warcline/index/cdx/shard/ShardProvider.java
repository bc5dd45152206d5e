package org.warcline.index.cdx.shard;

import java.io.IOException;
import java.util.List;

/** The index store of each partition, in their order. */
@FunctionalInterface
public interface ShardProvider {
    List<ShardStore> all() throws IOException;
}
