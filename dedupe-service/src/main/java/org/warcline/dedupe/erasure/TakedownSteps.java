package org.warcline.dedupe.erasure;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.dedupe.erasure.rewrite.CopyRewriter;
import org.warcline.dedupe.erasure.rewrite.RewriteCleanup;
import org.warcline.events.run.Ownership;

/** The steps that an erasure and a withdrawal share. */
record TakedownSteps(Holdings holdings, CopyAnnouncer announcer, Clock clock, Order order) {
    /** Files in incoming/ that have no receipt after this long were left by a process that died. */
    private static final Duration ACKNOWLEDGED_WITHIN = Duration.ofMinutes(2);

    /** Applies the edits of one round. Returns false if the collection has gone to another replica. */
    boolean applyAll(Map<String, Map<Long, RecordEdit>> edits, FailedSubmissions failed, Ownership ownership)
            throws IOException {
        for (Map.Entry<String, Map<Long, RecordEdit>> one : edits.entrySet()) {
            if (!ownership.owns(holdings.name())) {
                return false;
            }
            failed.attempt(one.getKey(), () -> rewrite(one.getKey(), one.getValue()));
        }
        return true;
    }

    /** Reads the receipts of some submissions, and finishes any rewrite of them that was interrupted. */
    List<Receipt> settledReceipts(Collection<String> ids, FailedSubmissions failed) throws IOException {
        List<Receipt> receipts = new ErasureReceipts(holdings).before(order.number(), ids);
        for (Receipt receipt : receipts) {
            failed.attempt(receipt.accepted().id(), () -> cleanUpIfNeeded(receipt.accepted(), receipt.released()));
        }
        return receipts;
    }

    /** A converter may be at work on the file. It notices the new generation, and deletes what it wrote too late. */
    private void rewrite(String id, Map<Long, RecordEdit> edits) throws IOException {
        Receipts receipts = holdings.receipts();
        Accepted submission = receipts.accepted(id).orElseThrow();
        CopyRewriter.write(holdings, submission, receipts.latestCopy(id).orElseThrow(), edits, order.number(), clock);
        cleanUpIfNeeded(submission, receipts.released(id).orElse(null));
    }

    boolean mustWaitForEarlierSubmissions() throws IOException {
        for (Custody incoming : Custody.list(holdings.store())) {
            Accepted submission =
                    holdings.receipts().accepted(incoming.submission()).orElse(null);
            if (submission == null
                    ? !holdings.store()
                            .isOlder(incoming.table(), clock.instant().minus(ACKNOWLEDGED_WITHIN))
                    : submission.logFrom() < order.number()
                            && submission.inCustody().equals(incoming)) {
                if (submission != null) {
                    requireNotFailing(submission);
                }
                return true;
            }
        }
        return false;
    }

    private void requireNotFailing(Accepted earlier) throws IOException {
        Optional<Concern> failing = new Concerns(holdings).find(Concern.UNARCHIVED, Concern.subjectOf(earlier));
        if (failing.isPresent()) {
            throw new IOException("it waits for %s, which came before it and cannot be archived: %s"
                    .formatted(failing.get().subject(), failing.get().cause()));
        }
    }

    private void cleanUpIfNeeded(Accepted submission, @Nullable Released released) throws IOException {
        if (released != null && RewriteCleanup.isNeeded(holdings, released)) {
            new RewriteCleanup(holdings, announcer, order).run(submission, released);
        }
    }
}
