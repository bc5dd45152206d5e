package org.warcline.index.cdx.query;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ExpandedRevisit;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.facts.Capture;

/** A capture as the index shows it. */
public record CdxLine(
        StoredRecord record, Capture capture, @Nullable String digest) {
    /**
     * pywb pairs a revisit with its original by the digest, so one that has no SHA-1 of the payload shows its
     * original's.
     */
    public static CdxLine of(CdxIndex index, StoredRecord stored) {
        StoredRecord record = ExpandedRevisit.of(index, stored);
        Capture capture = requireNonNull(record.capture());
        if (record.refersTo() == null
                || (capture.digest() != null && !record.refersTo().notModified())) {
            return new CdxLine(record, capture, capture.digest());
        }
        return new CdxLine(
                record,
                capture,
                new RevisitResolver(index)
                        .original(record)
                        .map(StoredRecord::capture)
                        .map(Capture::digest)
                        .orElse(capture.digest()));
    }

    /** The 11 fields N b a m s k r M S V g. */
    public String text() {
        return CdxFormat.CDX.line(this, CdxField.Column.DEFAULT);
    }
}
