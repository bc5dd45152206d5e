package org.warcline.archive.custody;

import java.io.IOException;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.GzipCheck;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;

/** Whether a submission's files in incoming/ are still what was accepted. */
public final class CustodyCheck {
    private CustodyCheck() {}

    public static boolean isIntact(Holdings holdings, Accepted submission) throws IOException {
        Custody custody = submission.inCustody();
        try (RecordTable table = new RecordTable(holdings, custody.table());
                CustodyReader members = new CustodyReader(holdings.store(), custody)) {
            for (Row row; (row = table.next()) != null; ) {
                if (row.repacked() && !members.member(row).checksum().equals(row.checksum())) {
                    return false;
                }
            }
            if (submission.findings().hasUnlisted()) {
                GzipCheck.requireSound(holdings, custody.findings());
            }
            return holdings.store().measure(custody.submitted()).sha256().equals(submission.id());
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return false;
            }
            throw e;
        }
    }
}
