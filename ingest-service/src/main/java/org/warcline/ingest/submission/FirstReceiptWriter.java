package org.warcline.ingest.submission;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;

/** Stores the first part of a receipt, which makes a file accepted, or clears incoming/ of a file that gets none. */
final class FirstReceiptWriter {
    private FirstReceiptWriter() {}

    /** Returns false if another upload of the same bytes was quicker. */
    static boolean store(Holdings holdings, Accepted offered) throws IOException {
        String path = Receipts.acceptedPath(offered.id());
        try {
            return holdings.store().put(path, Json.document(offered));
        } catch (IOException e) {
            if (!holdings.store().exists(path)) {
                discard(holdings, offered.inCustody(), e);
            }
            throw e;
        }
    }

    static void discard(Holdings holdings, Custody incomingFiles, Exception cause) {
        try {
            incomingFiles.end(holdings.store());
        } catch (IOException alsoFailed) {
            cause.addSuppressed(alsoFailed);
        }
    }
}
