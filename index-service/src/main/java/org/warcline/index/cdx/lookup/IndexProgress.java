package org.warcline.index.cdx.lookup;

import java.io.IOException;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.index.cdx.shard.CollectionShard;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexKeys;

/** Tells which submissions and rebuilds of a collection have reached every shard of the index. */
public final class IndexProgress {
    private final String collection;
    private final CollectionShards shards;

    IndexProgress(String collection, CollectionShards shards) {
        this.collection = collection;
        this.shards = shards;
    }

    /** Unlike a {@link CdxIndex}, it needs no rules, and so makes no request to the archive. */
    public static IndexProgress of(Holdings holdings, ShardProvider provider) throws IOException {
        return new IndexProgress(holdings.name(), new CollectionShards(holdings, provider.all()));
    }

    /** Whether every shard has all the records of this generation of a submission's file, or of a later one. */
    public boolean hasIndexed(String submission, int generation) {
        return shards.all().stream()
                .map(shard -> shard.get(IndexKeys.file(collection, submission)))
                .allMatch(end -> end != null && end.generation() >= generation);
    }

    /** The IDs of the rebuilds that have ended in every shard, the latest first. */
    public List<String> finishedRebuilds() {
        List<CollectionShard> all = shards.all();
        return all.get(0).rebuilds().ended().stream()
                .filter(rebuild ->
                        all.stream().allMatch(shard -> shard.rebuilds().ended().contains(rebuild)))
                .toList();
    }
}
