package org.warcline.index.cdx.capture;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RecordSegments;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Expansion;

/** Makes a record that stands alone from a capture: it puts a revisit's payload back, or joins segments. */
public final class FullRecordBuilder implements Closeable {
    private final Closer closer = Closer.create();
    private final CdxIndex index;
    private final Holdings holdings;

    public FullRecordBuilder(CdxIndex index) {
        this.index = index;
        this.holdings = index.holdings();
    }

    /** It is valid until this is closed. Empty if its original or one of its segments is missing. */
    public Optional<WarcRecord> of(StoredRecord capture) throws IOException {
        RecordReader reader = closer.register(new RecordReader(RequestClient.scratch(holdings)));
        Spool spool = closer.register(new Spool(RequestClient.scratch(holdings)));
        if (capture.segment() != null) {
            RecordSegments segments = RecordSegments.of(index, capture.segment().origin());
            WarcRecord joined = segments.gap() == null ? segments.join(reader, spool) : null;
            return joined == null
                    ? Optional.empty()
                    : Optional.of(joined.with("WARC-Segment-Number", null).withBlock(joined.block()));
        }
        Located located = Located.find(holdings, capture.submission(), capture.ordinal());
        WarcRecord stored = located.read(holdings.store(), reader);
        if (located.row().revisit() != null) {
            try (Originals originals = new Originals(holdings)) {
                originals.restore(located.row(), stored, reader, spool);
                return Optional.of(WarcRecord.parse(spool.bytes()));
            }
        }
        if (capture.refersTo() == null) {
            return Optional.of(stored);
        }
        StoredRecord original = new RevisitResolver(index).original(capture).orElse(null);
        WarcRecord fullOriginal = original == null ? null : of(original).orElse(null);
        return fullOriginal == null ? Optional.empty() : Optional.of(Expansion.of(stored, fullOriginal, spool));
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
