package org.warcline.ingest.watch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.submission.repair.ExactRepair;

/** Decides whether a watched file may be deleted. One that lacks only its recipes is submitted again, to get them. */
final class WatchedFileDeletionCheck {
    private final Holdings holdings;
    private final SubmissionService submissionService;
    private final BorrowedRecords borrowing;
    private final Set<String> submittedAgain = new HashSet<>();

    WatchedFileDeletionCheck(Holdings holdings, SubmissionService submissionService) {
        this.holdings = holdings;
        this.submissionService = submissionService;
        this.borrowing = new BorrowedRecords(holdings);
    }

    /** Whether the archive can stand in for the file: byte for byte, unless the collection asks for less. */
    boolean isArchived(Path file, WatchedFile watched) throws IOException {
        for (String submission : watched.submissions()) {
            Receipt receipt = holdings.receipts().receipt(submission).orElse(null);
            if (receipt == null
                    || receipt.released() == null
                    || borrowing.dependsOnAdoptedFile(receipt.released().copy())) {
                return false;
            }
            if (!receipt.isExact() && holdings.rules().settings().wantsExact()) {
                // It was stored without recipes, which only its bytes can give. Each try reads all of them, so there is
                // one.
                if (ExactRepair.isWanted(holdings, receipt.accepted(), receipt.released())
                        && submittedAgain.add(submission)) {
                    new WatchedFileSubmitter(holdings, submissionService, file).submitAgain(receipt.accepted());
                }
                return false;
            }
        }
        return true;
    }
}
