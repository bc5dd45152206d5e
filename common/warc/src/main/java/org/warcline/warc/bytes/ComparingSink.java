package org.warcline.warc.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Tells whether what is written to it is the same as some bytes. */
public final class ComparingSink implements Sink {
    private final Bytes expected;
    private long position;
    private boolean differs;

    public ComparingSink(Bytes expected) {
        this.expected = expected;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        differs |= length > expected.size() - position;
        for (int done = 0; !differs && done < length; ) {
            ByteBuffer lent = expected.lend(position, 1);
            int count = Math.min(length - done, lent.remaining());
            differs = !lent.limit(lent.position() + count).equals(ByteBuffer.wrap(bytes, offset + done, count));
            position += count;
            done += count;
        }
    }

    public boolean isEqual() {
        return !differs && position == expected.size();
    }
}
