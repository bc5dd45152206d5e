package org.warcline.index.cdx.shard;

import com.google.common.collect.AbstractIterator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.jspecify.annotations.Nullable;

/** Reads a range of a shard a page at a time, so that no RocksDB iterator stays open while a slow client reads. */
final class PagedScan extends AbstractIterator<KeyValue<Bytes, byte[]>> {
    private static final int FIRST_PAGE = 16;
    private static final int LARGEST_PAGE = 1024;

    private final ShardStore store;
    private final boolean reverse;
    private final Deque<KeyValue<Bytes, byte[]>> page = new ArrayDeque<>();
    private Bytes from;
    private Bytes to;
    private boolean more;
    private int pageSize = FIRST_PAGE;

    /** Both ends are included. */
    PagedScan(ShardStore store, Bytes from, Bytes to, boolean reverse) {
        this.store = store;
        this.from = from;
        this.to = to;
        this.reverse = reverse;
        this.more = from.compareTo(to) <= 0;
    }

    @Override
    protected @Nullable KeyValue<Bytes, byte[]> computeNext() {
        if (page.isEmpty() && more) {
            List<KeyValue<Bytes, byte[]>> read = store.range(from, to, reverse, pageSize + 1);
            more = read.size() > pageSize;
            page.addAll(more ? read.subList(0, pageSize) : read);
            from = more && !reverse ? read.get(pageSize).key : from;
            to = more && reverse ? read.get(pageSize).key : to;
            pageSize = Math.min(pageSize * 4, LARGEST_PAGE);
        }
        return page.isEmpty() ? endOfData() : page.remove();
    }
}
