package org.warcline.archive.store;

import java.io.IOException;
import java.io.OutputStream;
import org.warcline.archive.Holdings;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.Digest;

/** Checks a gzip file by its own CRCs, where no hash of it is at hand. */
public final class GzipCheck {
    private GzipCheck() {}

    public static void requireSound(Holdings holdings, String path) throws IOException {
        try (RandomAccessInput file = holdings.store().open(path)) {
            requireSound(holdings, path, Bytes.of(file));
        }
    }

    /** Checks, copies and measures a file, with one read of the store. Nothing of a damaged one is written. */
    public static StoredFile copySound(Holdings holdings, String path, OutputStream out) throws IOException {
        try (RandomAccessInput file = holdings.store().open(path);
                Spool whole = new Spool(holdings.scratch())) {
            Bytes.of(file).feed(whole);
            Bytes bytes = whole.bytes();
            requireSound(holdings, path, bytes);
            bytes.feed(out::write);
            return new StoredFile(
                    path, bytes.size(), Digest.of(Digest.SHA_256, bytes).hex());
        }
    }

    private static void requireSound(Holdings holdings, String path, Bytes bytes) throws IOException {
        try (Spool content = new Spool(holdings.scratch());
                GzipDecoder gzip = new GzipDecoder()) {
            long at = 0;
            do {
                content.clear();
                at = gzip.decode(bytes, at, content, Decoder.Limit.NONE);
            } while (at < bytes.size());
        } catch (UndecodableException e) {
            throw new IOException(
                    holdings.store().describe(path) + " is damaged. Replace it from another copy of the archive.", e);
        }
    }
}
