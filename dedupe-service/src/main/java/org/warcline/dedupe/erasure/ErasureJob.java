package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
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
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.ErasureReach;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.dedupe.erasure.plan.ErasurePlan;
import org.warcline.dedupe.erasure.plan.ErasurePlanner;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.dedupe.erasure.rewrite.CopyRewriter;
import org.warcline.dedupe.erasure.rewrite.RewriteCleanup;
import org.warcline.events.run.Ownership;

/**
 * Carries out one erasure, by planning and rewriting in turn until nothing is left to do. All of its progress is in
 * the archive, so another process can take over at any point.
 */
final class ErasureJob {
    /** Files in incoming/ that have no receipt after this long were left by a process that died. */
    private static final Duration ACKNOWLEDGED_WITHIN = Duration.ofMinutes(2);

    final Order order;
    private final Holdings holdings;
    private final CopyAnnouncer announcer;
    private final ConcernedSubmissions concerned;
    private final Clock clock;
    private @Nullable Set<String> involved;

    ErasureJob(Holdings holdings, CopyAnnouncer announcer, ConcernedSubmissions concerned, Clock clock, Order order) {
        this.concerned = concerned;
        this.holdings = holdings;
        this.announcer = announcer;
        this.clock = clock;
        this.order = order;
    }

    /**
     * Goes as far as it can without waiting, or until the collection goes to another replica. A submission that cannot
     * be written again is passed over, and the first such failure is thrown when nothing else is left. A receipt or a
     * table that cannot be read stops all: its revisits may need any of the records that are to go.
     */
    void advance(Ownership ownership) throws IOException {
        FailedSubmissions failedSubmissions = new FailedSubmissions(holdings, order, clock);
        while (ownership.owns(holdings.name()) && !mustWaitForEarlierSubmissions()) {
            Map<String, Map<Long, RecordEdit>> edits =
                    plan(failedSubmissions).nextEdits(failedSubmissions.submissions());
            if (edits.isEmpty()) {
                new Annotations(holdings).remove(this::isErased, order.number());
                failedSubmissions.throwFirst();
                logCompletion();
                return;
            }
            for (Map.Entry<String, Map<Long, RecordEdit>> one : edits.entrySet()) {
                if (!ownership.owns(holdings.name())) {
                    return;
                }
                failedSubmissions.attempt(one.getKey(), () -> rewrite(one.getKey(), one.getValue()));
            }
        }
    }

    private ErasurePlan plan(FailedSubmissions failedSubmissions) throws IOException {
        List<Receipt> receipts =
                new ErasureReceipts(holdings).before(order.number(), involved == null ? candidates() : involved);
        for (Receipt receipt : receipts) {
            failedSubmissions.attempt(
                    receipt.accepted().id(), () -> cleanUpIfNeeded(receipt.accepted(), receipt.released()));
        }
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
            ErasureExtent.of(plan, receipts).store(holdings, order.number());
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

    /** A converter may be at work on the file. It notices the new generation, and deletes what it wrote too late. */
    private void rewrite(String id, Map<Long, RecordEdit> edits) throws IOException {
        Receipts receipts = holdings.receipts();
        Accepted submission = receipts.accepted(id).orElseThrow();
        CopyRewriter.write(holdings, submission, receipts.latestCopy(id).orElseThrow(), edits, order.number(), clock);
        cleanUpIfNeeded(submission, receipts.released(id).orElse(null));
    }

    private boolean mustWaitForEarlierSubmissions() throws IOException {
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
