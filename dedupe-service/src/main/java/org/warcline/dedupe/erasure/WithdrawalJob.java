package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.ErasureReach;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.OrderSubject;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.dedupe.erasure.plan.ErasurePlan;
import org.warcline.dedupe.erasure.plan.ErasurePlanner;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.events.run.Ownership;

/** Carries out one withdrawal. First the revisits in other files stop needing the submission, and then its files go. */
final class WithdrawalJob implements TakedownJob {
    /** A round makes new originals, and the next points at them. Only chains of crawlers' revisits take more. */
    private static final int MOST_ROUNDS = 20;

    private final Holdings holdings;
    private final CopyAnnouncer announcer;
    private final ConcernedSubmissions concerned;
    private final Clock clock;
    private final Order order;
    private final OrderSubject subject;
    private final TakedownSteps steps;
    private final WithdrawnFiles files;
    private int rounds;
    private @Nullable Instant removedAt;

    WithdrawalJob(
            Holdings holdings, CopyAnnouncer announcer, ConcernedSubmissions concerned, Clock clock, Order order) {
        this.holdings = holdings;
        this.announcer = announcer;
        this.concerned = concerned;
        this.clock = clock;
        this.order = order;
        this.subject = requireNonNull(order.takedown().submission());
        this.steps = new TakedownSteps(holdings, announcer, clock, order);
        this.files = new WithdrawnFiles(holdings, order);
    }

    @Override
    public Order order() {
        return order;
    }

    @Override
    public void advance(Ownership ownership) throws IOException {
        if (removedAt == null && (files.areListed() || freeDependents(ownership))) {
            files.remove();
            removedAt = clock.instant();
        }
        // Until then another process may remember its receipt, and would take the file for known if it came again.
        Duration forgotten = holdings.store().isRemote() ? Store.RECENT_FOR : Duration.ZERO;
        if (removedAt != null && !clock.instant().isBefore(removedAt.plus(forgotten))) {
            files.removeLateFiles();
            new ErasureConcerns(holdings).settle();
            holdings.log().order(order.takedown().withdrawn(order.number()));
            holdings.currentRules();
        }
    }

    /** Returns true once nothing needs the submission, and the indexes have been told. */
    private boolean freeDependents(Ownership ownership) throws IOException {
        FailedSubmissions failed = new FailedSubmissions(holdings, order, clock);
        while (ownership.owns(holdings.name()) && !steps.mustWaitForEarlierSubmissions()) {
            Optional<ErasureReach> reach = ErasureReach.read(holdings, order.number());
            List<Receipt> receipts = steps.settledReceipts(
                    reach.isPresent() ? reach.get().submissions() : concerned.around(holdings, subject.id()), failed);
            Receipt withdrawn = receipts.stream()
                    .filter(receipt -> receipt.accepted().id().equals(subject.id()))
                    .findAny()
                    .orElseThrow(() -> Failures.missing(holdings.store(), Receipts.releasedPath(subject.id())));
            ErasurePlan plan = ErasurePlanner.planWithdrawal(holdings, withdrawn, receipts);
            if (reach.isEmpty()) {
                Set<String> all = new TreeSet<>(Sets.union(plan.involvedSubmissions(), failed.submissions()));
                all.add(subject.id());
                new ErasureReach(all, Set.of()).store(holdings, order.number());
            }
            Map<String, Map<Long, RecordEdit>> edits = plan.editsOfDependents(failed.submissions());
            if (edits.isEmpty()) {
                failed.throwFirst();
                announce(withdrawn);
                return true;
            }
            if (rounds >= MOST_ROUNDS) {
                throw new IOException(
                        "some revisits in other files still lead to it after %d rewrites".formatted(rounds));
            }
            steps.applyAll(edits, failed, ownership);
            rounds += failed.submissions().isEmpty() ? 1 : 0;
        }
        return false;
    }

    private void announce(Receipt withdrawn) throws IOException {
        Archived copy = requireNonNull(withdrawn.archived());
        BitSet all = new BitSet();
        all.set(0, Math.toIntExact(copy.records()));
        announcer.originalsErased(holdings, withdrawn.accepted(), copy, all);
        announcer.withdrawn(holdings, withdrawn.accepted(), copy);
        new Annotations(holdings).remove(about -> subject.id().equals(about.submission()), order.number());
        WithdrawalRecord.store(holdings, order, withdrawn.accepted(), copy);
        files.list(holdings.receipts().receipt(subject.id()).orElseThrow());
    }
}
