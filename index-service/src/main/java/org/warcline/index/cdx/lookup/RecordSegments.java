package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/** The segments of one record, from whichever files they came in. */
public record RecordSegments(
        Holdings holdings,
        List<StoredRecord> parts,
        @Nullable String gap) {
    public static RecordSegments of(CdxIndex index, String origin) {
        List<StoredRecord> parts = new ArrayList<>();
        long length = 0;
        for (Iterator<StoredRecord> found = index.segments(origin); found.hasNext(); ) {
            StoredRecord part = found.next();
            Segment segment = requireNonNull(part.segment());
            if (segment.number() == parts.size() + 1L) {
                parts.add(part);
                length += segment.length();
                if (segment.totalLength() != null) {
                    String gap = segment.totalLength() == length
                            ? null
                            : "its segments add up to %s bytes, and the last says %s"
                                    .formatted(length, segment.totalLength());
                    return new RecordSegments(index.holdings(), parts, gap);
                }
            }
        }
        return new RecordSegments(
                index.holdings(), parts, "segment " + (parts.size() + 1) + " of the record " + origin + " is missing");
    }

    /** The first segment's header before all the blocks. It is valid while the spool is. */
    public WarcRecord join(RecordReader reader, Spool spool) throws IOException {
        List<Located> located = new ArrayList<>();
        for (StoredRecord part : parts) {
            located.add(Located.find(holdings, part.submission(), part.ordinal()));
        }
        return Located.join(located, holdings.store(), reader, spool);
    }

    /** How a joined record differs from the digest that its first segment declares for the whole. */
    public static Optional<String> contradiction(WarcRecord joined) throws IOException {
        Digest declared =
                Digest.parse(joined.header().first("warc-payload-digest")).orElse(null);
        Response payload = Response.of(joined);
        return declared == null || payload.matches(declared)
                ? Optional.empty()
                : Optional.of("the record declares %s, but its joined segments have %s"
                        .formatted(declared, payload.digest(declared.algorithm())));
    }
}
