package org.warcline.index.store;

import com.google.common.collect.AbstractIterator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.jspecify.annotations.Nullable;

/** What one partition's store holds of a collection, without the entries that a rebuild has retired. */
record Shard(ReadOnlyKeyValueStore<Bytes, byte[]> store, Replays replays) {
    private static final int FIRST_PAGE = 16;
    private static final int LARGEST_PAGE = 1024;

    @Nullable
    Entry get(Bytes key) {
        Entry entry = Entry.of(store.get(key));
        return entry == null || entry.offset() < replays.floor() ? null : entry;
    }

    /** Reads a page at a time, so that no RocksDB iterator stays open while a slow client reads. */
    Iterator<KeyValue<Bytes, Entry>> scan(String prefix) {
        return new AbstractIterator<>() {
            private final Deque<KeyValue<Bytes, Entry>> page = new ArrayDeque<>();
            private @Nullable Bytes from = Keys.of(prefix);
            private int pageSize = FIRST_PAGE;

            @Override
            protected @Nullable KeyValue<Bytes, Entry> computeNext() {
                while (page.isEmpty() && from != null) {
                    try (KeyValueIterator<Bytes, byte[]> range = store.range(from, Keys.after(prefix))) {
                        for (int read = 0; read < pageSize && range.hasNext(); read++) {
                            KeyValue<Bytes, byte[]> found = range.next();
                            Entry entry = Entry.of(found.value);
                            if (entry != null && entry.offset() >= replays.floor()) {
                                page.add(KeyValue.pair(found.key, entry));
                            }
                        }
                        from = range.hasNext() ? range.next().key : null;
                    }
                    pageSize = Math.min(pageSize * 4, LARGEST_PAGE);
                }
                return page.isEmpty() ? endOfData() : page.remove();
            }
        };
    }
}
