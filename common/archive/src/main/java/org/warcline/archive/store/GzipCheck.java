package org.warcline.archive.store;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.UndecodableException;

/** Checks a gzip file by its own CRCs, where no hash of it is at hand. */
public final class GzipCheck {
    private GzipCheck() {}

    public static void requireSound(Holdings holdings, String path) throws IOException {
        Store store = holdings.store();
        try (RandomAccessInput file = store.open(path);
                Spool content = new Spool(holdings.scratch());
                GzipDecoder gzip = new GzipDecoder()) {
            Bytes bytes = Bytes.of(file);
            long at = 0;
            do {
                content.clear();
                at = gzip.decode(bytes, at, content, Decoder.Limit.NONE);
            } while (at < bytes.size());
        } catch (UndecodableException e) {
            throw new IOException(
                    store.describe(path) + " is damaged. Replace it from another copy of the archive.", e);
        }
    }
}
