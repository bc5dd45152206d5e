package org.warcline.index.cdx;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.capture.StandIn;
import org.warcline.index.link.Revisits;
import org.warcline.index.store.CdxIndex;
import org.warcline.warc.facts.Capture;

/** A capture as the index shows it. */
public record IndexLine(
        StoredRecord record, Capture capture, @Nullable String digest) {
    /**
     * pywb pairs a revisit with its original by the digest, so one that has no SHA-1 of the payload shows its
     * original's.
     */
    public static IndexLine of(CdxIndex index, StoredRecord stored) {
        StoredRecord record = StandIn.of(index, stored);
        Capture capture = requireNonNull(record.capture());
        if (record.refersTo() == null
                || (capture.digest() != null && !record.refersTo().notModified())) {
            return new IndexLine(record, capture, capture.digest());
        }
        return new IndexLine(
                record,
                capture,
                new Revisits(index)
                        .original(record)
                        .map(StoredRecord::capture)
                        .map(Capture::digest)
                        .orElse(capture.digest()));
    }

    /** The 11 fields N b a m s k r M S V g. */
    public String text() {
        return Output.CDX.line(this, Field.Column.ELEVEN);
    }
}
