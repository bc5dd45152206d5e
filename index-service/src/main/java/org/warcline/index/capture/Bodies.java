package org.warcline.index.capture;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Iterator;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.link.Revisits;
import org.warcline.index.link.Segments;
import org.warcline.index.store.CdxIndex;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.ContentCoding;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.UrlKey;

/** Gives a capture's body, wherever it is: in the record, in a revisit's original, or spread over segments. */
public record Bodies(CdxIndex index) {
    /** The collection has the capture, but not all of its body. */
    public static final class IncompleteException extends IOException {
        private static final long serialVersionUID = 1L;

        IncompleteException(StoredRecord capture, String cause) {
            super("The capture of %s at %s has no body here: %s. Submit the file that holds it."
                    .formatted(capture.url(), requireNonNull(capture.capture()).timestamp(), cause));
        }
    }

    /** Of two that are as near, the earlier. */
    public Optional<StoredRecord> nearest(String url, Instant time) {
        StoredRecord nearest = null;
        long least = Long.MAX_VALUE;
        for (Iterator<StoredRecord> found = index.exact(UrlKey.of(url), ""); found.hasNext(); ) {
            StoredRecord candidate = found.next();
            Instant captured = WarcDate.instant(
                            requireNonNull(candidate.capture()).timestamp())
                    .orElse(Instant.EPOCH);
            // Within one second, the very URL beats another with its key, such as the one that redirects to it.
            long distance = 2 * Math.abs(captured.getEpochSecond() - time.getEpochSecond())
                    + (url.equals(candidate.url()) ? 0 : 1);
            if (distance < least) {
                nearest = candidate;
                least = distance;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Writes the body without chunk framing and, unless it is wanted raw, without its Content-Encoding. */
    public void write(StoredRecord capture, boolean raw, OutputStream out) throws IOException {
        if (capture.refersTo() != null && Revisits.isOfNothing(capture)) {
            return;
        }
        StoredRecord holder = new Revisits(index)
                .original(capture)
                .orElseThrow(() -> new IncompleteException(capture, "it is a revisit whose original is missing"));
        Holdings holdings = index.holdings();
        try (RecordReader reader = new RecordReader(holdings.scratch());
                Spool spool = new Spool(holdings.scratch());
                Originals originals = new Originals(holdings)) {
            Payload payload;
            Header http;
            if (holder.segment() != null) {
                Segments segments = Segments.of(index, holder.segment().origin());
                if (segments.gap() != null) {
                    throw new IncompleteException(capture, segments.gap());
                }
                payload = Payload.of(segments.join(reader, spool));
                http = payload.http();
            } else {
                Located stored = Located.find(holdings, holder.submission(), holder.ordinal());
                payload = Payload.of(stored.read(holdings.store(), reader));
                // A revisit of ours has its own head, and with it its own word on the encoding.
                http = payload.http();
                if (stored.row().revisit() != null) {
                    payload = Payload.of(originals.read(stored.row(), reader));
                }
            }
            try (InputStream body = ContentCoding.decode(payload.stream(), raw ? null : http)) {
                body.transferTo(out);
            }
        }
    }
}
