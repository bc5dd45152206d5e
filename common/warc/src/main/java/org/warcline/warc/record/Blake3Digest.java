package org.warcline.warc.record;

import java.security.MessageDigest;
import org.apache.commons.codec.digest.Blake3;

/** BLAKE3, which the JDK lacks. */
final class Blake3Digest extends MessageDigest {
    static final String NAME = "BLAKE3";
    static final int LENGTH = 32;

    private final Blake3 hash = Blake3.initHash();

    Blake3Digest() {
        super(NAME);
    }

    @Override
    protected void engineUpdate(byte input) {
        hash.update(new byte[] {input});
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        hash.update(input, offset, length);
    }

    @Override
    protected byte[] engineDigest() {
        byte[] value = hash.doFinalize(LENGTH);
        hash.reset();
        return value;
    }

    @Override
    protected void engineReset() {
        hash.reset();
    }
}
