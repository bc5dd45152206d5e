package org.warcline.warc.bytes;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The part of an input that is in memory. All slices of one {@link Bytes} share it. */
final class Window {
    private final @Nullable RandomAccessInput input;
    final byte[] buffer;
    long start;
    int length;

    Window(byte[] whole, int length) {
        this.input = null;
        this.buffer = whole;
        this.length = length;
    }

    Window(RandomAccessInput input, int capacity) {
        this.input = input;
        this.buffer = new byte[(int) Math.min(capacity, input.size())];
    }

    /** Returns the index in the buffer of a position, with {@code wanted} bytes behind it as far as they fit. */
    int reach(long position, long wanted) throws IOException {
        boolean held = position >= start && position + Math.min(wanted, buffer.length) <= start + length;
        if (!held && input != null) {
            int filling = (int) Math.min(buffer.length, input.size() - position);
            length = 0;
            input.readFully(position, buffer, 0, filling);
            start = position;
            length = filling;
        }
        return (int) (position - start);
    }
}
