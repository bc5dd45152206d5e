package org.warcline.warc.compression;

import java.io.IOException;

/** A gzip member or zstd frame is damaged. What could be decoded before the damage has been passed on. */
public final class UndecodableException extends IOException {
    private static final long serialVersionUID = 1L;

    public UndecodableException(String cause) {
        super(cause);
    }
}
