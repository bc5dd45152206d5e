package org.warcline.ingest.withdraw;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.WithdrawResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.OrderSubject;
import org.warcline.archive.takedown.Takedown;
import org.warcline.ingest.submission.SubmissionService;

/**
 * All that comes before the order to withdraw a submission. Each step can be repeated, and none takes anything away.
 *
 * @param since the last log entry before the receipt was read
 * @param target the collection that it is moved to
 */
record Withdrawal(
        Holdings holdings,
        long since,
        Receipt receipt,
        @Nullable Holdings target,
        SubmissionService submissions,
        Instant now) {
    /** For an order that has been logged already. */
    static WithdrawResult resultOf(Order order) {
        OrderSubject subject = requireNonNull(order.takedown().submission());
        return new WithdrawResult(
                order.number(),
                subject.id(),
                subject.name(),
                subject.size(),
                subject.movedTo(),
                null,
                List.of(),
                List.of("Its withdrawal was ordered already, in log entry " + order.number() + "."));
    }

    WithdrawResult preview() throws IOException {
        return result(null, null, relists(), check(new NeededSegments(holdings, receipt)));
    }

    WithdrawResult order(String reason, String by, @Nullable String user) throws IOException {
        NeededSegments segments = new NeededSegments(holdings, receipt);
        List<String> notes = check(segments);
        String movedAs = target == null ? null : new SubmissionMove(holdings, receipt, target).run(submissions);
        segments.submit(submissions);
        List<String> relists = relists();
        OrderSubject subject = OrderSubject.withdrawn(
                receipt.accepted(),
                since,
                relists,
                target == null ? null : target.name(),
                requireNonNull(receipt.released()).hasLostRecords());
        holdings.log()
                .order(Takedown.about(subject, Takedown.WITHDRAW, reason, by).givenBy(user));
        // Of two commands at once, only the first order counts.
        Order inForce = requireNonNull(
                holdings.currentRules().takedowns().submissions().withdrawals().get(subject.id()));
        return result(inForce.number(), movedAs, relists, notes);
    }

    /** Throws if it must be refused, and returns the notes. */
    private List<String> check(NeededSegments segments) throws IOException {
        List<String> notes =
                new ArrayList<>(target == null ? List.of() : new SubmissionMove(holdings, receipt, target).check(now));
        segments.note().ifPresent(notes::add);
        if (requireNonNull(receipt.released()).hasLostRecords()) {
            notes.add("Records have been erased from it, so it cannot be submitted again.");
        }
        return notes;
    }

    private List<String> relists() throws IOException {
        return holdings.currentRules()
                .takedowns()
                .submissions()
                .supersededOnlyBy(receipt.accepted().id());
    }

    private WithdrawResult result(
            @Nullable Long order, @Nullable String movedAs, List<String> relists, List<String> notes)
            throws IOException {
        List<String> names = new ArrayList<>();
        for (String id : relists) {
            holdings.receipts().accepted(id).ifPresent(other -> names.add(Concern.subjectOf(other)));
        }
        Accepted submission = receipt.accepted();
        return new WithdrawResult(
                order,
                submission.id(),
                submission.name(),
                submission.size(),
                target == null ? null : target.name(),
                movedAs,
                names,
                notes);
    }
}
