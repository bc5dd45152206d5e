package org.warcline.warc.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcMetadata;
import org.warcline.warc.bytes.Bytes;

/** Builds the WARC 1.1 records that Warcline writes itself. */
public final class NewRecord {
    private final WarcMetadata.Builder builder = new WarcMetadata.Builder();

    /** The ID is given with its angle brackets, and the date as it is to be written. */
    public NewRecord(String type, String id, String date) {
        // Without date(null), jwarc would overwrite WARC-Date with the present.
        builder.version(MessageVersion.WARC_1_1).date(null);
        builder.setHeader("WARC-Type", type)
                .setHeader("WARC-Record-ID", oneLine(id))
                .setHeader("WARC-Date", date);
    }

    /** A record ID that is the same whenever its parts are, so that work done twice gives one record. */
    public static String id(Object... parts) {
        return "<urn:uuid:" + UUID.nameUUIDFromBytes(("warcline " + Arrays.toString(parts)).getBytes(UTF_8)) + ">";
    }

    /** Adds a field, unless there is no value. */
    public NewRecord with(String name, @Nullable String value) {
        if (value != null) {
            builder.addHeader(name, oneLine(value));
        }
        return this;
    }

    public NewRecord target(@Nullable String url) {
        return with("WARC-Target-URI", url == null ? null : Octets.escapeBlanks(url));
    }

    public WarcRecord block(String contentType, Bytes block) throws IOException {
        builder.setHeader("WARC-Block-Digest", Digest.of(Digest.SHA_1, block).toString())
                .setHeader("Content-Type", oneLine(contentType))
                .setHeader("Content-Length", Long.toString(block.size()));
        return new WarcRecord(new Header(new String(builder.build().serializeHeader(), ISO_8859_1)), block);
    }

    /** jwarc writes line breaks as they are, which would let a value add fields. */
    private static String oneLine(String value) {
        return Octets.escape(value, c -> c < ' ' || c == 0x7f);
    }
}
