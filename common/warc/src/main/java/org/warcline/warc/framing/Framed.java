package org.warcline.warc.framing;

import org.jspecify.annotations.Nullable;
import org.warcline.warc.finding.Span;
import org.warcline.warc.record.WarcRecord;

/**
 * A record that was found in a submitted file. Its bytes are valid only during the call that hands it over.
 *
 * @param isMember whether the span is one gzip member of the submitted file that holds exactly this record
 * @param trailer what followed the block, if that was not CRLF CRLF
 * @param damaged whether there is doubt that the block is what the crawler wrote
 * @param memberChecksum the CRC-32C of that gzip member, if the framer has found one
 */
public record Framed(
        WarcRecord record,
        Span span,
        boolean isMember,
        @Nullable String trailer,
        boolean damaged,
        @Nullable String memberChecksum) {
    public Framed(WarcRecord record, Span span, boolean isMember, @Nullable String trailer, boolean damaged) {
        this(record, span, isMember, trailer, damaged, null);
    }
}
