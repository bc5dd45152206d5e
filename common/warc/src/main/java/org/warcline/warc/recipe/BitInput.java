package org.warcline.warc.recipe;

import java.io.IOException;
import java.io.InputStream;
import org.warcline.warc.compression.UndecodableException;

/** Reads bits in the order of RFC 1951: from the lowest of each byte to the highest. */
final class BitInput {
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
