package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.record.WarcRecord;

/**
 * Reads records from where the index says that they are. The index may be a moment behind an erasure, so a caller that
 * gets null asks the receipt and the record table, which also give the right error for a damaged file.
 */
public final class IndexedRecords {
    private IndexedRecords() {}

    static @Nullable WarcRecord read(Holdings holdings, StoredRecord record, RecordReader reader) throws IOException {
        try {
            return reader.read(
                    holdings.store(),
                    ArchiveLayout.path(ArchiveLayout.WARCS, record.file()),
                    record.offset(),
                    record.length());
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return null;
            }
            throw e;
        }
    }

    /** The record that has a capture's payload, as far as the index alone can tell. */
    public static Optional<StoredRecord> fullRecord(CdxIndex index, StoredRecord capture) {
        return new RevisitResolver(index)
                .original(capture)
                .map(held -> held.isOurRevisit() ? original(index, held) : held);
    }

    /** The original of a revisit of ours, if just one full record with its payload has the URL and the time that it names. */
    static @Nullable StoredRecord original(CdxIndex index, StoredRecord revisit) {
        if (revisit.lender() == null) {
            return null;
        }
        List<String> timeAndKey = Splitter.on(' ').limit(2).splitToList(revisit.lender());
        String key = timeAndKey.size() > 1
                ? timeAndKey.get(1)
                : requireNonNull(revisit.capture()).key();
        List<StoredRecord> candidates = Streams.stream(index.withBlocked().exact(key, timeAndKey.get(0)))
                .filter(found -> !found.type().equals("revisit")
                        && found.segment() == null
                        && Objects.equals(found.sha256(), revisit.sha256()))
                .limit(2)
                .toList();
        return candidates.size() == 1 ? candidates.get(0) : null;
    }
}
