package org.warcline.warc.compression;

import com.fulcrumgenomics.jlibdeflate.DecompressionResult;
import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import com.fulcrumgenomics.jlibdeflate.LibdeflateException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;

/** Inflates one gzip member at a time (RFC 1952), which {@code GZIPInputStream} cannot: it hides where members end. */
public final class GzipDecoder implements Decoder {
    public static final String MAGIC = "\u001f\u008b\u0008";

    private static final int HEADER_CRC = 2;
    private static final int EXTRA = 4;
    private static final int NAME = 8;
    private static final int COMMENT = 16;
    private static final int RESERVED = 0xe0;
    private static final String CUT = "the file ends inside a gzip member";

    private final @Nullable LibdeflateDecompressor whole = Libdeflate.AVAILABLE ? new LibdeflateDecompressor() : null;
    private final Inflater streaming = new Inflater(true);

    @Override
    public long decode(Bytes input, long at, Spool out, Limit limit) throws IOException {
        int consumed = decodeWhole(input.lend(at, 1), out.room(256 << 10));
        if (consumed < 0) {
            consumed = decodeWhole(input.lend(at, Spool.MEMORY), out.room(Spool.MEMORY));
        }
        if (consumed < 0) {
            return decodeStreaming(input, at, out, limit);
        }
        out.took((int) littleEndian(input, at + consumed - 4));
        limit.check(out.size());
        return at + consumed;
    }

    /** The content of exactly one member. It is valid until the spool is used again. */
    public Bytes content(Bytes member, Spool spool) throws IOException {
        spool.clear();
        member.lend(0, member.size());
        long stated = statedSize(member);
        if (decodeWhole(member.lend(0, member.size()), spool.room(stated)) == member.size()) {
            spool.took((int) stated);
        } else if (decodeStreaming(member, 0, spool, Limit.NONE) != member.size()) {
            throw new UndecodableException("the gzip member is shorter than the range given for it");
        }
        return spool.bytes();
    }

    /** The size of its content that a member ends with. That is modulo 4 GiB, and is not checked. */
    public static long statedSize(Bytes member) throws IOException {
        return littleEndian(member, member.size() - 4);
    }

    /** Returns how much input was consumed, or -1 if the member is damaged or does not fit the buffers. */
    private int decodeWhole(ByteBuffer in, ByteBuffer out) {
        if (whole == null || !out.hasRemaining()) {
            return -1;
        }
        try {
            DecompressionResult result = whole.gzipDecompressEx(
                    in.array(),
                    in.arrayOffset() + in.position(),
                    in.remaining(),
                    out.array(),
                    out.arrayOffset() + out.position(),
                    out.remaining());
            return result.inputBytesConsumed();
        } catch (LibdeflateException tooLargeOrDamaged) {
            return -1;
        }
    }

    private long decodeStreaming(Bytes input, long at, Spool out, Limit limit) throws IOException {
        long data = headerEnd(input, at);
        if (data < 0) {
            throw new UndecodableException("these bytes are no gzip member");
        }
        streaming.reset();
        CRC32 crc = new CRC32();
        byte[] piece = new byte[64 << 10];
        while (!streaming.finished()) {
            long before = streaming.getBytesWritten();
            try {
                inflate(input, data, piece, 0);
            } finally {
                // What came before an error is sound as far as anyone can tell.
                int count = (int) (streaming.getBytesWritten() - before);
                crc.update(piece, 0, count);
                out.write(piece, 0, count);
            }
            limit.check(out.size());
        }
        long trailer = data + streaming.getBytesRead();
        if (trailer + 8 > input.size()) {
            throw new UndecodableException(CUT);
        }
        if (littleEndian(input, trailer) != crc.getValue()
                || littleEndian(input, trailer + 4) != (streaming.getBytesWritten() & 0xffffffffL)) {
            throw new UndecodableException("the gzip member fails its CRC check");
        }
        return trailer + 8;
    }

    @Override
    public Bytes peek(Bytes input, long at, int count) throws IOException {
        long data = headerEnd(input, at);
        if (data < 0) {
            return input.slice(0, 0);
        }
        streaming.reset();
        byte[] start = new byte[count];
        int done = 0;
        try {
            while (done < count && !streaming.finished()) {
                done += inflate(input, data, start, done);
            }
        } catch (UndecodableException damaged) {
            done = (int) streaming.getBytesWritten();
        }
        return Bytes.of(start, done);
    }

    private int inflate(Bytes input, long data, byte[] into, int offset) throws IOException {
        long position = Math.min(data + streaming.getBytesRead(), input.size());
        streaming.setInput(input.lend(position, 1));
        try {
            int count = streaming.inflate(into, offset, into.length - offset);
            if (count == 0 && position == input.size() && !streaming.finished()) {
                throw new UndecodableException(CUT);
            }
            return count;
        } catch (DataFormatException e) {
            throw new UndecodableException("the gzip member is corrupt (" + e.getMessage() + ")");
        }
    }

    /** Returns where the deflate data begin, or -1 if there is no gzip header. */
    public static long headerEnd(Bytes input, long at) throws IOException {
        int flags = input.at(at + 3);
        if (!input.holds(at, MAGIC) || (flags & RESERVED) != 0) {
            return -1;
        }
        long position = at + 10;
        if ((flags & EXTRA) != 0) {
            position += 2 + (littleEndian(input, position) & 0xffff);
        }
        for (int text : new int[] {NAME, COMMENT}) {
            if ((flags & text) != 0) {
                long end = input.indexOf(0, position, position + 65_536);
                position = end < 0 ? input.size() : end + 1;
            }
        }
        return (flags & HEADER_CRC) != 0 ? position + 2 : position;
    }

    static long littleEndian(Bytes input, long at) throws IOException {
        long value = 0;
        for (int i = 0; i < 4; i++) {
            value |= (input.at(at + i) & 0xffL) << (8 * i);
        }
        return value;
    }

    @Override
    public int magic() {
        return MAGIC.charAt(0);
    }

    @Override
    public void close() {
        streaming.end();
        if (whole != null) {
            whole.close();
        }
    }
}
