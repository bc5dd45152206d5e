package org.warcline.warc.bytes;

import java.io.IOException;
import java.io.InputStream;

/** An input stream that is defined by its reading of blocks alone. */
public abstract class BlockInputStream extends InputStream {
    /** Reads at least one byte, or returns -1 at the end. The length is never 0. */
    protected abstract int readSome(byte[] into, int offset, int length) throws IOException;

    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        return length == 0 ? 0 : readSome(into, offset, length);
    }

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readSome(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
}
