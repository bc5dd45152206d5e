package org.warcline.index.publish.export;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.IndexedRecords;
import org.warcline.index.cdx.lookup.CdxIndex;

/**
 * What an export would hold, from the index alone.
 *
 * @param bytes of its captures' records, and of the originals that its revisits need
 * @param isPartial whether there are more captures than were counted
 */
public record ExportEstimate(long captures, long bytes, boolean isPartial) {
    private static final int MOST_COUNTED = 100_000;

    static ExportEstimate of(CdxIndex index, Iterator<StoredRecord> matching) {
        Set<CaptureBody.PayloadOwner> counted = new HashSet<>();
        List<StoredRecord> revisits = new ArrayList<>();
        long captures = 0;
        long bytes = 0;
        while (matching.hasNext() && counted.size() < MOST_COUNTED) {
            StoredRecord record = matching.next();
            if (counted.add(CaptureBody.PayloadOwner.of(record))) {
                captures += record.standalone() == null ? 1 : 0;
                bytes += record.length();
                if (record.type().equals("revisit")) {
                    revisits.add(record);
                }
            }
        }
        // A revisit whose original is left behind is written out in full.
        for (StoredRecord revisit : revisits) {
            bytes += IndexedRecords.fullRecord(index, revisit)
                    .filter(original -> !counted.contains(CaptureBody.PayloadOwner.of(original)))
                    .map(StoredRecord::length)
                    .orElse(0L);
        }
        return new ExportEstimate(captures, bytes, matching.hasNext());
    }

    public boolean isEmpty() {
        return bytes == 0;
    }
}
