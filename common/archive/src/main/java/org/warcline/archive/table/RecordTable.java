package org.warcline.archive.table;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.QuickReader;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipDecoder;

/** Reads a record table, in order or by ordinal, one block at a time. It belongs to one thread. */
public final class RecordTable implements Closeable {
    private static final QuickReader<Row> ROWS = QuickReader.of(Row.class);

    private final String name;
    private final RandomAccessInput file;
    private final Bytes blocks;
    private final Bytes index;
    private final GzipDecoder gzip = new GzipDecoder();
    private final Spool spool;
    private final long[] lineStarts = new long[BlockIndex.ROWS_PER_BLOCK + 1];
    private Bytes block = Bytes.of(new byte[0]);
    private long loaded = -1;
    private int lines;
    private long next;

    public RecordTable(Holdings holdings, String path) throws IOException {
        this(holdings.store(), holdings.scratch(), path);
    }

    /** For a step that follows the writing of the table, and need not prove that it is stored. */
    public static RecordTable recent(Holdings holdings, String path) throws IOException {
        return new RecordTable(holdings.store().recent(), holdings.scratch(), path);
    }

    private RecordTable(Store store, Scratch scratch, String path) throws IOException {
        this.name = store.describe(path);
        this.spool = new Spool(scratch);
        this.file = store.open(path);
        this.blocks = Bytes.of(file, 32 << 10);
        this.index = Bytes.of(file, 4 << 10);
    }

    /** Takes the rows of a table in their order. */
    public interface Visitor {
        void visit(Row row) throws IOException;
    }

    public static void each(Holdings holdings, Archived copy, Visitor visitor) throws IOException {
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                visitor.visit(row);
            }
        }
    }

    /** The row after the one that this method gave last, or null at the end. */
    public @Nullable Row next() throws IOException {
        return row(next++);
    }

    /** Null if the table has no such row. */
    public @Nullable Row row(long ordinal) throws IOException {
        try {
            if (ordinal / BlockIndex.ROWS_PER_BLOCK != loaded) {
                load(ordinal / BlockIndex.ROWS_PER_BLOCK);
            }
            int line = (int) (ordinal % BlockIndex.ROWS_PER_BLOCK);
            if (line >= lines) {
                return null;
            }
            byte[] json =
                    block.slice(lineStarts[line], lineStarts[line + 1] - 1).toArray();
            return ROWS.read(json, 0, json.length);
        } catch (IOException e) {
            throw new IOException(
                    "%s cannot be read at row %d: %s. Replace it from another copy of the archive."
                            .formatted(name, ordinal, e.getMessage()),
                    e);
        }
    }

    private void load(long number) throws IOException {
        loaded = -1;
        lines = 0;
        long last = index.size() - BlockIndex.ENTRY;
        long entry = BlockIndex.offsetAt(index, last) + number * BlockIndex.ENTRY;
        if (entry < last) {
            long start = BlockIndex.offsetAt(index, entry);
            block = gzip.content(
                    blocks.slice(start, Math.max(start, BlockIndex.offsetAt(index, entry + BlockIndex.ENTRY))), spool);
            for (long end;
                    lines < BlockIndex.ROWS_PER_BLOCK
                            && (end = block.indexOf('\n', lineStarts[lines], block.size())) >= 0; ) {
                lineStarts[++lines] = end + 1;
            }
        }
        loaded = number;
    }

    @Override
    public void close() throws IOException {
        try (file;
                spool) {
            gzip.close();
        }
    }
}
