package org.warcline.index.cdx.shard;

import java.io.IOException;
import java.util.List;

/** Gives the shards of the index, one for each partition and in the partitions' order. */
@FunctionalInterface
public interface ShardProvider {
    List<ShardStore> all() throws IOException;
}
