package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.copy.Located;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.takedown.ErasureReach;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.dedupe.erasure.plan.ErasurePlan;
import org.warcline.dedupe.erasure.plan.ErasurePlanner;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.events.run.Ownership;

/** Carries out one erasure, by planning and rewriting in turn until nothing is left to do. */
final class ErasureJob implements TakedownJob {
    private final Order order;
    private final Holdings holdings;
    private final TakedownSteps steps;
    private final ConcernedSubmissions concerned;
    private final Clock clock;
    private @Nullable Set<String> involved;

    ErasureJob(Holdings holdings, CopyAnnouncer announcer, ConcernedSubmissions concerned, Clock clock, Order order) {
        this.concerned = concerned;
        this.holdings = holdings;
        this.steps = new TakedownSteps(holdings, announcer, clock, order);
        this.clock = clock;
        this.order = order;
    }

    @Override
    public Order order() {
        return order;
    }

    /**
     * A submission that cannot be written again is passed over, and the first such failure is thrown when nothing else
     * is left. A receipt or a table that cannot be read stops all: its revisits may need any of the records that are
     * to go.
     */
    @Override
    public void advance(Ownership ownership) throws IOException {
        FailedSubmissions failedSubmissions = new FailedSubmissions(holdings, order, clock);
        while (ownership.owns(holdings.name()) && !steps.mustWaitForEarlierSubmissions()) {
            Map<String, Map<Long, RecordEdit>> edits =
                    plan(failedSubmissions).nextEdits(failedSubmissions.submissions());
            if (edits.isEmpty()) {
                new Annotations(holdings).remove(this::isErased, order.number());
                failedSubmissions.throwFirst();
                logCompletion();
                return;
            }
            if (!steps.applyAll(edits, failedSubmissions, ownership)) {
                return;
            }
        }
    }

    private ErasurePlan plan(FailedSubmissions failedSubmissions) throws IOException {
        List<Receipt> receipts = steps.settledReceipts(involved == null ? candidates() : involved, failedSubmissions);
        ErasurePlan plan = ErasurePlanner.plan(holdings, order.takedown().scope(), receipts);
        if (involved == null) {
            // A submission whose cleanup has failed must be tried again, even if it has nothing left to erase.
            Set<String> all = new TreeSet<>(Sets.union(plan.involvedSubmissions(), failedSubmissions.submissions()));
            Set<String> contents = new TreeSet<>();
            for (Receipt receipt : receipts) {
                if (plan.erasesFrom(receipt.accepted().id()) || hasLostRecords(receipt)) {
                    all.add(receipt.accepted().id());
                    contents.add(receipt.accepted().framing().uncompressedSha256());
                }
            }
            new ErasureReach(all, contents).store(holdings, order.number());
            ErasureExtent.of(holdings, plan, receipts).store(holdings, order.number());
            involved = all;
        }
        return plan;
    }

    /** An erasure that has begun may have left a cleanup to do where none of its records is left. */
    private Collection<String> candidates() throws IOException {
        Optional<ErasureReach> reach = ErasureReach.read(holdings, order.number());
        if (reach.isPresent()) {
            return reach.get().submissions();
        }
        return ErasureExtent.isStored(holdings, order.number())
                ? holdings.receipts().ids()
                : concerned.of(holdings, order.takedown().scope());
    }

    private boolean hasLostRecords(Receipt receipt) {
        return receipt.released() != null
                && receipt.released().hasLostRecords()
                && Objects.equals(receipt.released().erasure(), order.number());
    }

    private boolean isErased(About about) {
        if (about.url() == null) {
            return false;
        }
        UrlAndTime address = UrlAndTime.of(about.url(), requireNonNull(about.timestamp()));
        Scope scope = order.takedown().scope();
        try {
            return scope.covers(address.key(), address.timestamp())
                    || (scope.isTrailedBy(address)
                            && Located.find(
                                                    holdings,
                                                    requireNonNull(about.submission()),
                                                    requireNonNull(about.ordinal()))
                                            .row()
                                            .erased()
                                    != null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void logCompletion() throws IOException {
        Takedown erased = order.takedown();
        List<String> contents = new ErasureReceipts(holdings)
                .before(order.number(), requireNonNull(involved)).stream()
                        .filter(this::hasLostRecords)
                        .map(receipt -> receipt.accepted().framing().uncompressedSha256())
                        .toList();
        new ErasureConcerns(holdings).settle();
        holdings.log().order(erased.finished(order.number(), contents));
        holdings.currentRules();
    }
}
