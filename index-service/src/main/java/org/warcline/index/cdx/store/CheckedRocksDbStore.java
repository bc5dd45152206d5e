package org.warcline.index.cdx.store;

import java.lang.reflect.Field;
import java.util.List;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.errors.ProcessorStateException;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.internals.RocksDBStore;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.DBOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;

/**
 * The RocksDB store of Kafka Streams, with iterators that throw when they cannot read. RocksDB ends an iterator at a
 * block with a bad checksum just as it does after the last key, and only {@code status()} tells the two apart. Kafka
 * Streams never calls that, and offers no way to, so the database that it has opened is replaced by one that does.
 */
final class CheckedRocksDbStore extends RocksDBStore {
    private static final String METRICS_SCOPE = "rocksdb";

    private CheckedRocksDbStore(String name) {
        super(name, METRICS_SCOPE);
    }

    /** Its files are those of {@code Stores.persistentKeyValueStore}. */
    static KeyValueBytesStoreSupplier supplier(String name) {
        return new KeyValueBytesStoreSupplier() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public KeyValueStore<Bytes, byte[]> get() {
                return new CheckedRocksDbStore(name);
            }

            @Override
            public String metricsScope() {
                return METRICS_SCOPE;
            }
        };
    }

    @Override
    protected List<ColumnFamilyHandle> openRocksDB(
            DBOptions options, ColumnFamilyDescriptor first, ColumnFamilyDescriptor... others) {
        List<ColumnFamilyHandle> families = super.openRocksDB(options, first, others);
        try {
            Field db = RocksDBStore.class.getDeclaredField("db");
            db.setAccessible(true);
            db.set(this, new CheckedDatabase((RocksDB) db.get(this)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Kafka Streams keeps its database elsewhere", e);
        }
        return families;
    }

    /** A second Java object for the same native database. */
    private static final class CheckedDatabase extends RocksDB {
        private final RocksDB opened;

        CheckedDatabase(RocksDB opened) {
            super(opened.getNativeHandle());
            this.opened = opened;
        }

        @Override
        public RocksIterator newIterator(ColumnFamilyHandle family) {
            return new CheckedIterator(opened, opened.newIterator(family).getNativeHandle());
        }

        @Override
        public void close() {
            disOwnNativeHandle();
            opened.close();
        }
    }

    /** It takes a native iterator over, and frees it when it is closed. */
    private static final class CheckedIterator extends RocksIterator {
        CheckedIterator(RocksDB database, long handle) {
            super(database, handle);
        }

        @Override
        public boolean isValid() {
            if (super.isValid()) {
                return true;
            }
            try {
                status();
                return false;
            } catch (RocksDBException e) {
                // Kafka Streams may not have handed it to anybody who would close it.
                close();
                throw new ProcessorStateException("The store cannot be read to its end", e);
            }
        }
    }
}
