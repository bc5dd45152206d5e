package org.warcline.ingest.submission.repair;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;

/** A file that has been submitted again, as it stands in the incoming/ of a temporary collection. */
public record ResubmittedFile(Holdings holdings, Accepted accepted) {
    /** Frames the file when that is first needed, which is only if something is damaged. */
    public interface Source {
        ResubmittedFile get() throws IOException;
    }

    void forEachRow(RecordTable.Visitor visitor) throws IOException {
        try (RecordTable table = new RecordTable(holdings, accepted.inCustody().table())) {
            for (Row row; (row = table.next()) != null; ) {
                visitor.visit(row);
            }
        }
    }
}
