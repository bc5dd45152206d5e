package org.warcline.events.run;

import java.util.Map;
import org.apache.kafka.streams.state.RocksDBConfigSetter;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.CompressionOptions;
import org.rocksdb.CompressionType;
import org.rocksdb.IndexType;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.WriteBufferManager;

/** Gives all stores of a process one bounded cache, which their write buffers and indexes are charged to as well. */
public final class RocksDbBudget implements RocksDBConfigSetter {
    private static final LRUCache CACHE = new LRUCache(160L << 20, 2, false, 0.5);
    private static final WriteBufferManager WRITE_BUFFERS = new WriteBufferManager(96L << 20, CACHE);

    /** In blocks of 4 KiB, more effort finds hardly more. */
    private static final CompressionOptions QUICKEST = new CompressionOptions().setLevel(1);

    @Override
    public void setConfig(String storeName, Options options, Map<String, Object> settings) {
        // Kafka Streams has put a Bloom filter in this already.
        BlockBasedTableConfig table = (BlockBasedTableConfig) options.tableFormatConfig();
        table.setBlockCache(CACHE).setBlockSize(4 << 10);
        // In small parts: a whole filter of a large file would be pushed out of the cache,
        // and read again, at each look-up.
        table.setIndexType(IndexType.kTwoLevelIndexSearch)
                .setPartitionFilters(true)
                .setPinTopLevelIndexAndFilter(true);
        table.setCacheIndexAndFilterBlocks(true).setCacheIndexAndFilterBlocksWithHighPriority(true);
        options.setTableFormatConfig(table);
        options.setWriteBufferManager(WRITE_BUFFERS);
        // Each new payload is looked for in vain, which a filter answers sooner than the write buffer's skip list.
        options.setMemtablePrefixBloomSizeRatio(0.02).setMemtableWholeKeyFiltering(true);
        // What is left to compress in the binary index is URLs and digits, which need the entropy coding that LZ4
        // lacks.
        options.setCompressionType(CompressionType.ZSTD_COMPRESSION).setCompressionOptions(QUICKEST);
    }

    @Override
    public void close(String storeName, Options options) {}
}
