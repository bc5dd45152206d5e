package org.warcline.warc.finding;

import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Octets;

/**
 * A range of a submitted file.
 *
 * @param entry the path inside a WACZ package, if the range is one of that entry
 * @param inner where the thing begins in the range once that is uncompressed, if not at its start
 */
public record Span(
        @Nullable String entry,
        long offset,
        long length,
        @Nullable Long inner) {
    @Override
    public String toString() {
        return (entry == null ? "" : Octets.escape(entry, c -> c < ' ') + ", ") + "offset " + offset
                + (inner == null ? "" : " (+" + inner + " uncompressed)");
    }
}
