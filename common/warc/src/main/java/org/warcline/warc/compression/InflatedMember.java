package org.warcline.warc.compression;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.ScratchLimit;

/**
 * The content of a gzip member, inflated as it is read, so that it needs no scratch file and little memory. Reading far
 * back means inflating from the start again.
 */
public final class InflatedMember implements RandomAccessInput {
    private static final int STEP = 16 << 10;

    private final Bytes member;
    private final ScratchLimit limit;
    private final long size;

    /** The last two steps of the content, which begin at {@link #first}. */
    private final byte[] recent = new byte[2 * STEP];

    private InputStream content;
    private long first;
    private int held;

    /** Inflates the member once, to check its CRC and to learn its size. The file must stay open while this is. */
    public InflatedMember(RandomAccessInput file, long start, long end, ScratchLimit limit) throws IOException {
        this.member = Bytes.of(file, 2 * STEP).slice(start, end);
        this.limit = limit;
        long count = 0;
        try (InputStream whole = inflate(member)) {
            for (int read; (read = whole.read(recent)) >= 0; count += read) {
                limit.requireWanted();
            }
        } catch (ZipException | EOFException e) {
            throw new UndecodableException("the gzip member is corrupt (" + e.getMessage() + ")");
        }
        this.size = count;
        this.content = inflate(member);
    }

    private static InputStream inflate(Bytes member) throws IOException {
        return new GZIPInputStream(member.stream(), STEP);
    }

    /** Its window is smaller than a step, so a read that overlaps the one before need not begin again. */
    public Bytes bytes() {
        return Bytes.of(this, STEP / 2);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        if (position < first) {
            content.close();
            content = inflate(member);
            first = 0;
            held = 0;
        }
        for (int done = 0; done < length; ) {
            while (position + done >= first + held) {
                advance();
            }
            int from = (int) (position + done - first);
            int count = Math.min(length - done, held - from);
            System.arraycopy(recent, from, into, offset + done, count);
            done += count;
        }
    }

    private void advance() throws IOException {
        limit.requireWanted();
        if (held == recent.length) {
            System.arraycopy(recent, STEP, recent, 0, STEP);
            first += STEP;
            held = STEP;
        }
        int read = content.readNBytes(recent, held, recent.length - held);
        if (read == 0) {
            throw new EOFException("the gzip member holds only " + (first + held) + " bytes");
        }
        held += read;
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
