package org.warcline.archive.copy;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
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
}
