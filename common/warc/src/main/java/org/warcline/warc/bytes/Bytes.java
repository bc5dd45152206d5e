package org.warcline.warc.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.zip.CRC32C;

/**
 * A read-only run of bytes of any length, in memory or seen through a window of fixed size. Parsers work on this, so
 * one code path serves a record of 500 bytes and one of 5 GiB. A value and its slices belong to one thread.
 */
public final class Bytes {
    private static final int DEFAULT_WINDOW = 64 << 10;

    private final Window window;
    private final long from;
    private final long size;

    private Bytes(Window window, long from, long size) {
        this.window = window;
        this.from = from;
        this.size = size;
    }

    public static Bytes of(byte[] bytes) {
        return of(bytes, bytes.length);
    }

    public static Bytes of(byte[] bytes, int length) {
        return new Bytes(new Window(bytes, length), 0, length);
    }

    public static Bytes of(RandomAccessInput input) {
        return of(input, DEFAULT_WINDOW);
    }

    public static Bytes of(RandomAccessInput input, int windowSize) {
        return new Bytes(new Window(input, windowSize), 0, input.size());
    }

    public long size() {
        return size;
    }

    public Bytes slice(long start, long end) {
        Objects.checkFromToIndex(start, end, size);
        return new Bytes(window, from + start, end - start);
    }

    public Bytes from(long start) {
        return slice(start, size);
    }

    /** The byte at a position, from 0 to 255, or -1 outside. */
    public int at(long position) throws IOException {
        if (position < 0 || position >= size) {
            return -1;
        }
        return window.buffer[window.reach(from + position, 1)] & 0xff;
    }

    /** Whether these bytes, each given as a character, stand at a position. */
    public boolean holds(long position, String latin1) throws IOException {
        for (int i = 0; i < latin1.length(); i++) {
            if (at(position + i) != latin1.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The first position of a byte in {@code [start, end)}, or -1. */
    public long indexOf(int value, long start, long end) throws IOException {
        long stop = Math.min(end, size);
        for (long position = start; position < stop; ) {
            int first = window.reach(from + position, 1);
            int count = (int) Math.min(stop - position, window.length - first);
            int found = ByteSearch.indexOf((byte) value, window.buffer, first, first + count);
            if (found >= 0) {
                return position + found - first;
            }
            position += count;
        }
        return -1;
    }

    /** Lends the bytes from a position on: at least {@code wanted} of them if the window is as large. */
    public ByteBuffer lend(long position, long wanted) throws IOException {
        int first = window.reach(from + position, Math.min(wanted, size - position));
        return ByteBuffer.wrap(window.buffer, first, (int) Math.min(size - position, window.length - first));
    }

    public void feed(Sink sink) throws IOException {
        for (long position = 0; position < size; ) {
            int first = window.reach(from + position, 1);
            int count = (int) Math.min(size - position, window.length - first);
            sink.write(window.buffer, first, count);
            position += count;
        }
    }

    public byte[] toArray() throws IOException {
        if (size <= window.buffer.length) {
            int first = window.reach(from, size);
            return Arrays.copyOfRange(window.buffer, first, first + (int) size);
        }
        ByteBuffer copy = ByteBuffer.allocate(Math.toIntExact(size));
        feed(copy::put);
        return copy.array();
    }

    /** One character for each byte, so that nothing is lost. */
    public String toLatin1() throws IOException {
        return new String(toArray(), ISO_8859_1);
    }

    /** CRC-32C as eight hex digits. */
    public String checksum() throws IOException {
        CRC32C crc = new CRC32C();
        feed(crc::update);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    public InputStream stream() {
        return new BlockInputStream() {
            private long position;

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                if (position == size) {
                    return -1;
                }
                ByteBuffer lent = lend(position, 1);
                int count = Math.min(length, lent.remaining());
                lent.get(into, offset, count);
                position += count;
                return count;
            }

            @Override
            public int available() {
                return (int) Math.min(Integer.MAX_VALUE, size - position);
            }
        };
    }
}
