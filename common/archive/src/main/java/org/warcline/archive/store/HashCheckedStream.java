package org.warcline.archive.store;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import org.warcline.warc.bytes.BlockInputStream;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.Digest;

/** Gives the bytes of a stored file, but fails in place of the last of them if they do not have the recorded hash. */
public final class HashCheckedStream extends BlockInputStream {
    private final InputStream content;
    private final StoredFile expected;
    private final String name;
    private final MessageDigest digest = Digest.start(Digest.SHA_256);
    private long left;

    /** @param size that of the content, which is compared at once */
    public HashCheckedStream(Store store, StoredFile expected, InputStream content, long size) throws IOException {
        this.content = content;
        this.expected = expected;
        this.name = store.describe(expected.path());
        this.left = size;
        if (size != expected.size()) {
            throw changed("it has %s bytes, and was stored with %s".formatted(size, expected.size()));
        }
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        int count = content.read(into, offset, length);
        if (count > 0) {
            digest.update(into, offset, count);
            left -= count;
            if (left == 0 && !Digest.of(digest).hex().equals(expected.sha256())) {
                throw changed("its SHA-256 is no longer " + expected.sha256());
            }
        }
        return count;
    }

    private IOException changed(String how) {
        return new IOException(
                "%s has changed: %s. Replace it from another copy of the archive.".formatted(name, how),
                new UndecodableException(how));
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
