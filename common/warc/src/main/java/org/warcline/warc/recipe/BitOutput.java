package org.warcline.warc.recipe;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.warcline.warc.bytes.Sink;

/** Writes bits in the order in which {@link BitInput} reads them. */
final class BitOutput {
    private static final VarHandle FOUR_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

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
        if (count >= Integer.SIZE) {
            spill();
        }
    }

    private void spill() throws IOException {
        put((int) bits);
        bits >>>= Integer.SIZE;
        count -= Integer.SIZE;
    }

    private void put(int fourBytes) throws IOException {
        if (filled + Integer.BYTES > buffer.length) {
            empty();
        }
        FOUR_BYTES.set(buffer, filled, fourBytes);
        filled += Integer.BYTES;
    }

    /** Writes the code of each of some bytes, with its state in local variables for speed. Returns false if one has none. */
    boolean writeCodes(byte[] symbols, int from, int to, int[] codes, byte[] lengths) throws IOException {
        long held = bits;
        int heldCount = count;
        for (int at = from; at < to; at++) {
            int symbol = symbols[at] & 0xff;
            if (lengths[symbol] == 0) {
                return false;
            }
            held |= (long) codes[symbol] << heldCount;
            heldCount += lengths[symbol];
            if (heldCount >= Integer.SIZE) {
                put((int) held);
                held >>>= Integer.SIZE;
                heldCount -= Integer.SIZE;
            }
        }
        bits = held;
        count = heldCount;
        return true;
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
