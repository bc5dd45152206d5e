package org.warcline.warc.bytes;

import java.io.IOException;

/** Takes bytes piece by piece. The array is only lent: it may be overwritten after the call. */
@FunctionalInterface
public interface Sink {
    void write(byte[] bytes, int offset, int length) throws IOException;

    default void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }
}
