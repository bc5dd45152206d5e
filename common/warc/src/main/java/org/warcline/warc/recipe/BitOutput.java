package org.warcline.warc.recipe;

import java.io.IOException;
import org.warcline.warc.bytes.Sink;

/** Writes bits in the order in which {@link BitInput} reads them. */
final class BitOutput {
    private final Sink out;
    private final byte[] buffer;
    private int filled;
    private long bits;
    private int count;

    BitOutput(Sink out, int bufferSize) {
        this.out = out;
        this.buffer = new byte[bufferSize];
    }

    /** @param value has no bit set beyond its length, which is at most 31 */
    void write(int value, int length) throws IOException {
        bits |= (long) value << count;
        count += length;
        if (count >= 32) {
            if (filled + 4 > buffer.length) {
                empty();
            }
            for (int i = 0; i < 4; i++) {
                buffer[filled++] = (byte) (bits >>> (8 * i));
            }
            bits >>>= 32;
            count -= 32;
        }
    }

    /** How many bits are left of a byte that has been begun. */
    int bitsToByteEnd() {
        return -count & 7;
    }

    /** From the start of a byte. */
    void writeBytes(byte[] bytes, int offset, int length) throws IOException {
        flush();
        out.write(bytes, offset, length);
    }

    /** Passes on all that was written. A byte that has been begun is filled with zeros. */
    void flush() throws IOException {
        for (; count > 0; count -= 8, bits >>>= 8) {
            if (filled == buffer.length) {
                empty();
            }
            buffer[filled++] = (byte) bits;
        }
        count = 0;
        empty();
    }

    private void empty() throws IOException {
        out.write(buffer, 0, filled);
        filled = 0;
    }
}
