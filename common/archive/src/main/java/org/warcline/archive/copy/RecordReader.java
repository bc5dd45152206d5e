package org.warcline.archive.copy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.record.WarcRecord;

/** Inflates stored records. Each is valid until the next is read, and large ones pass through a scratch file. */
public final class RecordReader implements Closeable {
    /** A window on a file that holds most members whole, which lets the faster inflater take them. */
    public static final int WINDOW = 2 << 20;

    private final GzipDecoder gzip = new GzipDecoder();
    private final Spool spool;

    public RecordReader(Scratch scratch) {
        this.spool = new Spool(scratch);
    }

    public WarcRecord read(Bytes member) throws IOException {
        return WarcRecord.parse(gzip.content(member, spool));
    }

    public WarcRecord read(Store store, String path, long offset, long length) throws IOException {
        try (RandomAccessInput file = store.open(path)) {
            Bytes bytes = Bytes.of(file, (int) Math.min(length, WINDOW));
            return read(bytes.slice(Math.min(offset, bytes.size()), Math.min(offset + length, bytes.size())));
        } catch (NoSuchFileException missing) {
            throw new IOException(
                    store.describe(path) + " is missing. Replace it from another copy of the archive.", missing);
        } catch (IOException e) {
            throw new IOException(
                    "%s cannot be read at offset %d: %s. Run verify, and replace the file from another copy of the archive."
                            .formatted(store.describe(path), offset, e.getMessage()),
                    e);
        }
    }

    /** The first bytes of a member's content, without inflating the rest. */
    public Bytes start(Bytes member, int count) throws IOException {
        return gzip.peek(member, 0, count);
    }

    @Override
    public void close() throws IOException {
        try (spool) {
            gzip.close();
        }
    }
}
