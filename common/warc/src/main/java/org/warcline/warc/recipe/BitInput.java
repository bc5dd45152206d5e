package org.warcline.warc.recipe;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.warcline.warc.compression.UndecodableException;

/** Reads bits in the order of RFC 1951: from the lowest of each byte to the highest. */
final class BitInput {
    private static final VarHandle FOUR_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final InputStream in;
    private final byte[] buffer;
    private int next;
    private int end;
    private long bits;
    private int count;

    BitInput(InputStream in, int bufferSize) {
        this.in = in;
        this.buffer = new byte[bufferSize];
    }

    /** The next 32 bits or more, which stay to be read. Past the end they are zeros. */
    long peek() throws IOException {
        if (count < 32) {
            fill();
        }
        return bits;
    }

    private void fill() throws IOException {
        if (end - next >= Integer.BYTES) {
            bits |= ((int) FOUR_BYTES.get(buffer, next) & 0xffffffffL) << count;
            next += Integer.BYTES;
            count += Integer.SIZE;
            return;
        }
        while (count <= 56) {
            if (next == end) {
                next = 0;
                end = Math.max(0, in.read(buffer));
                if (end == 0) {
                    return;
                }
            }
            bits |= (buffer[next++] & 0xffL) << count;
            count += 8;
        }
    }

    /**
     * Passes over codes for as long as a table has them, and returns their number. It may stop sooner. Most symbols of a
     * member are literals, so this loop keeps all that it needs in local variables.
     *
     * @param lengths by the next bits, the length of the code that they begin with, or 0. Its size is a power of two
     */
    int skipCodes(byte[] lengths) {
        long held = bits;
        int heldCount = count;
        int at = next;
        int skipped = 0;
        while (at <= end - Integer.BYTES) {
            if (heldCount < Integer.SIZE) {
                held |= ((int) FOUR_BYTES.get(buffer, at) & 0xffffffffL) << heldCount;
                at += Integer.BYTES;
                heldCount += Integer.SIZE;
            }
            int length = lengths[(int) held & (lengths.length - 1)];
            if (length == 0) {
                break;
            }
            held >>>= length;
            heldCount -= length;
            skipped++;
        }
        bits = held;
        count = heldCount;
        next = at;
        return skipped;
    }

    /** Passes over bits that have been peeked at. */
    void drop(int length) throws UndecodableException {
        if (length > count) {
            throw new UndecodableException("the deflate stream is cut short");
        }
        bits >>>= length;
        count -= length;
    }

    /** A number of up to 16 bits. */
    int read(int length) throws IOException {
        int value = (int) peek() & ((1 << length) - 1);
        drop(length);
        return value;
    }

    /** How many bits are left of a byte that has been begun. */
    int bitsToByteEnd() {
        return count & 7;
    }

    /** From the start of a byte. */
    void skipBytes(int length) throws IOException {
        int left = length;
        for (; left > 0 && count > 0; left--) {
            drop(8);
        }
        int buffered = Math.min(left, end - next);
        next += buffered;
        in.skipNBytes(left - buffered);
    }
}
