package org.warcline.archive.table;

import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SequenceWriter;
import java.io.Closeable;
import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Draft;
import org.warcline.warc.bytes.SinkStream;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;

/** Writes a record table: JSON lines in gzip blocks, then the {@link BlockIndex}. */
public final class TableWriter implements Closeable {

    private static final ObjectWriter ROWS = Json.MAPPER.writerFor(Row.class).withRootValueSeparator("");
    private static final byte[] LINE_END = {'\n'};

    private final Draft draft;
    private final GzipWriter blocks;
    private final Spool index;
    private final SequenceWriter json;
    private long rows;

    public TableWriter(Holdings holdings) throws IOException {
        this.draft = holdings.store().draft();
        this.blocks = new GzipWriter(draft, GzipWriter.FAST);
        this.index = new Spool(holdings.scratch(), 64 << 10);
        this.json = ROWS.writeValues(new SinkStream(blocks));
    }

    public void add(Row row) throws IOException {
        if (row.ordinal() != rows) {
            throw new IllegalArgumentException("Row %d came where row %d should".formatted(row.ordinal(), rows));
        }
        json.write(row).flush();
        blocks.write(LINE_END);
        if (++rows % BlockIndex.ROWS_PER_BLOCK == 0) {
            endBlock();
        }
    }

    private void endBlock() throws IOException {
        index.write(BlockIndex.entry(blocks.endMember().offset()));
    }

    /** The whole table, to be published before this writer is closed. */
    public Draft finish() throws IOException {
        if (rows % BlockIndex.ROWS_PER_BLOCK != 0) {
            endBlock();
        }
        index.write(BlockIndex.entry(draft.size()));
        index.bytes().feed(draft);
        return draft;
    }

    @Override
    public void close() throws IOException {
        try (draft;
                index;
                blocks) {
            json.close();
        }
    }
}
