package org.warcline.ingest.submission;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.framing.Framing;
import org.warcline.warc.framing.RefusedException;

/** Keeps out a submitted or adopted file that would undo an erasure or a withdrawal. */
final class TakedownCheck {
    private TakedownCheck() {}

    /** The file's record table must be in incoming/ already. */
    static void requireAllowed(Holdings holdings, Takedowns takedowns, Custody incoming, Framing framing, Bytes file)
            throws IOException {
        requireNotWithdrawing(takedowns, incoming.submission());
        requireNotErased(holdings, takedowns, framing.uncompressedSha256());
        new ErasedRecordCheck(holdings, takedowns, incoming, file).run();
    }

    static void requireNotWithdrawing(Takedowns takedowns, String id) throws IOException {
        if (takedowns.submissions().withdrawing().contains(id)) {
            throw new TakedownPendingException("it is being withdrawn, and can come again once that has ended");
        }
    }

    private static void requireNotErased(Holdings holdings, Takedowns takedowns, String content) throws IOException {
        if (takedowns.erasedContents().contains(content)) {
            throw new RefusedException(
                    "records have been erased from this file or from another packing of it, and it would bring them back.");
        }
        // Which files lose records may not be known yet, so this is no refusal for good.
        if (PendingErasures.mayErase(holdings, takedowns.unfinished(Takedown.ERASE), content)) {
            throw new TakedownPendingException(
                    "it is another packing of a stored file, and must wait until the erasure that is under way has ended");
        }
    }
}
