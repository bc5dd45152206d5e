package org.warcline.index.cdx.shard;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;
import org.warcline.index.cdx.store.IndexEntry;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.cdx.store.RebuildProgress;

/**
 * Reads one collection's entries in one shard. It leaves out those that were written before the last finished rebuild
 * began.
 */
public record CollectionShard(ShardStore store, RebuildProgress rebuilds) {
    private static final int FIRST_PAGE = 16;
    private static final int LARGEST_PAGE = 1024;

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

    /**
     * From the keys that begin with one text to those that begin with another. It reads a page at a time, so that no
     * RocksDB iterator stays open while a slow client reads.
     */
    public Iterator<KeyValue<Bytes, IndexEntry>> scan(String first, String last, boolean reverse) {
        return new AbstractIterator<>() {
            private final Deque<KeyValue<Bytes, IndexEntry>> page = new ArrayDeque<>();
            private Bytes from = IndexKeys.of(first);
            private Bytes to = IndexKeys.after(last);
            private boolean more = from.compareTo(to) <= 0;
            private int pageSize = FIRST_PAGE;

            @Override
            protected @Nullable KeyValue<Bytes, IndexEntry> computeNext() {
                while (page.isEmpty() && more) {
                    List<KeyValue<Bytes, byte[]>> read = store.range(from, to, reverse, pageSize + 1);
                    more = read.size() > pageSize;
                    for (KeyValue<Bytes, byte[]> found : more ? read.subList(0, pageSize) : read) {
                        IndexEntry entry = requireNonNull(IndexEntry.of(found.value));
                        if (entry.offset() >= rebuilds.floor()) {
                            page.add(KeyValue.pair(found.key, entry));
                        }
                    }
                    from = more && !reverse ? read.get(pageSize).key : from;
                    to = more && reverse ? read.get(pageSize).key : to;
                    pageSize = Math.min(pageSize * 4, LARGEST_PAGE);
                }
                return page.isEmpty() ? endOfData() : page.remove();
            }
        };
    }
}
