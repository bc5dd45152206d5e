package org.warcline.archive.copy;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.WarcRecord;

/** Reads a WARC file of ours that has no record table, from its start. Each record is valid until the next is read. */
public final class MemberFile implements Closeable {
    private final String path;
    private final String name;
    private final RandomAccessInput input;
    private final Bytes bytes;
    private final GzipDecoder gzip = new GzipDecoder();
    private final Spool spool;
    private long offset;
    private long end;

    public MemberFile(Holdings holdings, String path) throws IOException {
        this(holdings.store(), holdings.scratch(), path);
    }

    public MemberFile(Store store, Scratch scratch, String path) throws IOException {
        this.path = path;
        this.name = store.describe(path);
        this.input = store.open(path);
        this.bytes = Bytes.of(input, RecordReader.WINDOW);
        this.spool = new Spool(scratch);
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Goes to the start of a member. */
    public void seek(long position) {
        end = position;
    }

    /** Null at the end. */
    public @Nullable WarcRecord next() throws IOException {
        offset = end;
        if (offset == bytes.size()) {
            return null;
        }
        try {
            spool.clear();
            end = gzip.decode(bytes, offset, spool, Decoder.Limit.NONE);
            return WarcRecord.parse(spool.bytes());
        } catch (UndecodableException e) {
            throw new IOException(
                    "%s cannot be read at offset %d: %s. Replace it from another copy of the archive."
                            .formatted(name, offset, e.getMessage()),
                    e);
        }
    }

    /** Of the last record's gzip member. */
    public long offset() {
        return offset;
    }

    public Bytes member() {
        return bytes.slice(offset, end);
    }

    public long length() {
        return end - offset;
    }

    @Override
    public void close() throws IOException {
        try (input;
                spool) {
            gzip.close();
        }
    }
}
