package org.warcline.warc.bytes;

import java.io.IOException;
import java.io.OutputStream;

/** Lets a library that writes to streams write to a {@link Sink}. */
public final class SinkStream extends OutputStream {
    private final Sink sink;

    public SinkStream(Sink sink) {
        this.sink = sink;
    }

    @Override
    public void write(int single) throws IOException {
        write(new byte[] {(byte) single}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        sink.write(bytes, offset, length);
    }
}
