package org.warcline.index.cdx.shard;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.state.QueryableStoreType;
import org.apache.kafka.streams.state.QueryableStoreTypes;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.apache.kafka.streams.state.internals.StateStoreProvider;

/**
 * A key-value store that is remembered for a moment. Otherwise Kafka Streams searches its tasks for the store at each
 * read. It is not for a replica with peers, where a store can turn into a standby and stay open.
 */
record CachedStoreLookup(Duration kept) implements QueryableStoreType<ReadOnlyKeyValueStore<Bytes, byte[]>> {
    static final QueryableStoreType<ReadOnlyKeyValueStore<Bytes, byte[]>> USUAL = QueryableStoreTypes.keyValueStore();

    @Override
    public boolean accepts(StateStore store) {
        return USUAL.accepts(store);
    }

    @Override
    public ReadOnlyKeyValueStore<Bytes, byte[]> create(StateStoreProvider provider, String name) {
        Supplier<List<?>> found = Suppliers.memoizeWithExpiration(() -> provider.stores(name, USUAL), kept);
        return USUAL.create(
                new StateStoreProvider() {
                    @Override
                    @SuppressWarnings("unchecked") // It is asked only for the name and the type that it was made for.
                    public <T> List<T> stores(String sameName, QueryableStoreType<T> sameType) {
                        return (List<T>) found.get();
                    }

                    @Override
                    public IsolationLevel defaultIsolationLevel() {
                        return provider.defaultIsolationLevel();
                    }
                },
                name);
    }
}
