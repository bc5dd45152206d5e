package org.warcline.warc.framing;

import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.finding.Span;

/**
 * Uncompressed bytes that begin with a record and end with one, if all is well: a plain file, or the content of one or
 * more gzip members or zstd frames.
 *
 * @param checked how many of the bytes come before any damage to the compression
 * @param compressed the range of the file that they were decoded from; null for a plain file
 */
record Run(
        Bytes bytes,
        long checked,
        @Nullable String entry,
        @Nullable Span compressed) {
    Span span(long from, long to) {
        return compressed == null
                ? new Span(entry, from, to - from, null)
                : new Span(entry, compressed.offset(), compressed.length(), from == 0 ? null : from);
    }

    /** Whether a checksum proves that the writer meant the run to end where it does. */
    boolean isSealed() {
        return compressed != null && checked == bytes.size();
    }
}
