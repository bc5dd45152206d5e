package org.warcline.warc.finding;

import org.jspecify.annotations.Nullable;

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
        return (entry == null ? "" : ControlCharacters.escape(entry) + ", ") + "offset " + offset
                + (inner == null ? "" : " (+" + inner + " uncompressed)");
    }
}
