package org.warcline.index.publish.parquet;

import com.google.common.io.CountingOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.DelegatingPositionOutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.bytes.SinkStream;

/** Writes one Parquet file, and holds one small group of rows in memory. */
final class ParquetTable<T> {
    private static final long ROW_GROUP = 16 << 20;

    private final List<Column<T>> columns;
    private final MessageType schema;
    private final ParquetWriter<Group> writer;

    ParquetTable(String name, List<Column<T>> columns, Sink out) throws IOException {
        this.columns = columns;
        this.schema = new MessageType(name, columns.stream().map(Column::type).toList());
        this.writer = ExampleParquetWriter.builder(new SinkFile(out))
                .withConf(new PlainParquetConfiguration())
                .withType(schema)
                .withCodecFactory(new ZstdPages())
                .withCompressionCodec(CompressionCodecName.ZSTD)
                .withRowGroupSize(ROW_GROUP)
                // One text can be as large as thousands of others.
                .withMinRowCountForPageSizeCheck(1)
                .withMaxRowCountForPageSizeCheck(10)
                .withStatisticsTruncateLength(256)
                .build();
    }

    void add(T row) throws IOException {
        Group group = new SimpleGroup(schema);
        columns.forEach(column -> column.addTo(group, row));
        writer.write(group);
    }

    /** Writes the footer. A table that has failed never gets one. */
    void finish() throws IOException {
        writer.close();
    }

    private record SinkFile(Sink sink) implements OutputFile {
        @Override
        public PositionOutputStream create(long blockSize) {
            CountingOutputStream counted = new CountingOutputStream(new SinkStream(sink));
            return new DelegatingPositionOutputStream(counted) {
                @Override
                public long getPos() {
                    return counted.getCount();
                }
            };
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSize) {
            return create(blockSize);
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }
    }
}
