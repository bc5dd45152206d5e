package org.warcline.archive.copy;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.ScratchLimit;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.InflatedMember;
import org.warcline.warc.record.WarcRecord;

/**
 * Inflates stored records. Each is valid until the next is read. Large ones pass through a scratch file or, if the
 * scratch limit has no room to spare, are inflated as they are read.
 */
public final class RecordReader implements Closeable {
    /** A window on a file that holds most members whole, which lets the faster inflater take them. */
    public static final int WINDOW = 2 << 20;

    private static final int SMALL_WINDOW = 32 << 10;

    private final GzipDecoder gzip = new GzipDecoder();
    private final Spool spool;
    private final ScratchLimit limit;

    /** Holds the file of the last record, if that is read from there. */
    private final Closer open = Closer.create();

    public RecordReader(Scratch scratch) {
        this.spool = new Spool(scratch);
        this.limit = scratch.limit();
    }

    public WarcRecord read(Bytes member) throws IOException {
        return WarcRecord.parse(gzip.content(member, spool));
    }

    /** All that one member holds, which need not be a record. */
    public Bytes content(Bytes member) throws IOException {
        return gzip.content(member, spool);
    }

    public WarcRecord read(Store store, String path, long offset, long length) throws IOException {
        open.close();
        try {
            RandomAccessInput file = open.register(store.open(path, offset, length));
            long start = Math.min(offset, file.size());
            long end = Math.min(offset + length, file.size());
            WarcRecord spooled = spooled(file, start, end);
            if (spooled == null) {
                return WarcRecord.parse(open.register(new InflatedMember(file, start, end, limit))
                        .bytes());
            }
            open.close();
            return spooled;
        } catch (NoSuchFileException missing) {
            throw new IOException(
                    store.describe(path) + " is missing. Replace it from another copy of the archive.", missing);
        } catch (IOException e) {
            throw Failures.unreadable(store, path, offset, e);
        }
    }

    /** Null if neither memory nor disk can be spared for it. */
    private @Nullable WarcRecord spooled(RandomAccessInput file, long start, long end) throws IOException {
        int window = (int) Math.min(end - start, WINDOW);
        boolean hasWindow = limit.tryMemory(window);
        try {
            Bytes member = Bytes.of(file, hasWindow ? window : SMALL_WINDOW).slice(start, end);
            member.lend(0, member.size());
            long size = Math.max(
                    member.size(),
                    GzipDecoder.statedSize(
                            hasWindow && window == member.size()
                                    ? member
                                    : Bytes.of(file, 4).slice(start, end)));
            spool.clear();
            if (size <= Spool.MEMORY && spool.room(size).remaining() >= size) {
                return read(member);
            }
            if (!limit.tryDisk(size)) {
                return null;
            }
            // The spool counts what it writes. Until it has, others must not count on that room.
            try {
                return read(member);
            } finally {
                limit.freeDisk(size);
            }
        } finally {
            limit.freeMemory(hasWindow ? window : 0);
        }
    }

    /** The first bytes of a member's content, without inflating the rest. */
    public Bytes start(Bytes member, int count) throws IOException {
        return gzip.peek(member, 0, count);
    }

    @Override
    public void close() throws IOException {
        try (spool;
                open) {
            gzip.close();
        }
    }
}
