package org.warcline.archive.copy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/** A stored record: its row, and the archive copy that it is in. */
public record Located(Archived copy, Row row) {
    public static Located find(Holdings holdings, String submission, long ordinal) throws IOException {
        Archived copy = holdings.receipts().latestCopy(submission).orElse(null);
        if (copy != null) {
            try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
                Row row = table.row(ordinal);
                if (row != null) {
                    return new Located(copy, row);
                }
            }
        }
        throw new IOException("Record %d of submission %s is not in the archive. Run verify, then rebuild."
                .formatted(ordinal, submission));
    }

    public WarcRecord read(Store store, RecordReader reader) throws IOException {
        return reader.read(store, copy.file().path(), row.offset(), row.length());
    }

    /** Whether its gzip member is as it was written. It throws if the file is missing. */
    public boolean hasItsBytes(Store store) throws IOException {
        try (RandomAccessInput file = store.open(copy.file().path(), row.offset(), row.length())) {
            return row.isIntactIn(Bytes.of(file));
        }
    }

    /** The first segment's header before the blocks of all. It is valid while the spool is. */
    public static WarcRecord join(List<Located> segments, Store store, RecordReader reader, Spool spool)
            throws IOException {
        spool.clear();
        Header first = null;
        String truncated = null;
        for (Located segment : segments) {
            WarcRecord record = segment.read(store, reader);
            first = requireNonNullElse(first, record.header());
            // The last segment is the one that says if the whole was cut short.
            truncated = record.header().all("warc-truncated").isEmpty()
                    ? truncated
                    : requireNonNullElse(record.header().first("warc-truncated"), "unspecified");
            record.block().feed(spool);
        }
        return new WarcRecord(requireNonNull(first), spool.bytes()).with("WARC-Truncated", truncated);
    }
}
