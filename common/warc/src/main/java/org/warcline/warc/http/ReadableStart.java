package org.warcline.warc.http;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.BlockInputStream;

/** Gives what a decoder makes of a payload that may be cut or corrupt, and ends where the decoder fails. */
public final class ReadableStart extends BlockInputStream {
    private final InputStream decoder;
    private @Nullable IOException failure;

    public ReadableStart(InputStream decoder) {
        this.decoder = decoder;
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        try {
            return failure == null ? decoder.read(into, offset, length) : -1;
        } catch (IOException e) {
            if (!ContentCoding.isOfDecoder(e)) {
                throw e;
            }
            failure = e;
            return -1;
        }
    }

    /** Why it has ended early, if it has. */
    public @Nullable IOException failure() {
        return failure;
    }

    @Override
    public void close() throws IOException {
        decoder.close();
    }
}
