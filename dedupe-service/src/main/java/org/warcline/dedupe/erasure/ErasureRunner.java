package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.events.run.Ownership;

/** Carries out one collection's erasures and withdrawals in their order, and tries a failed one again. */
final class ErasureRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ErasureRunner.class);
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(2);

    /** A failure that may pass by itself is reported only after this long. Damage is reported at once. */
    private static final Duration REPORTED_AFTER = Duration.ofSeconds(20);

    private final Holdings holdings;
    private final CopyAnnouncer announcer;
    private final ConcernedSubmissions concerned;
    private final Ownership ownership;
    private final ErasureConcerns concerns;
    private final Clock clock;

    private @Nullable TakedownJob erasure;
    private @Nullable Instant failingSince;
    private Instant nextTry = Instant.MIN;
    private boolean reported;

    ErasureRunner(
            Holdings holdings,
            CopyAnnouncer announcer,
            ConcernedSubmissions concerned,
            Ownership ownership,
            Clock clock) {
        this.concerned = concerned;
        this.holdings = holdings;
        this.announcer = announcer;
        this.ownership = ownership;
        this.clock = clock;
        this.concerns = new ErasureConcerns(holdings);
    }

    /** @param isPostponed whether a command has asked that no try begins yet */
    void runIfDue(BooleanSupplier isPostponed) throws IOException {
        List<Order> pending = holdings.rules().takedowns().erasing();
        // Filling a new Kafka cluster reads the files that an erasure would remove, so that must end first.
        if (pending.isEmpty() || !ownership.owns(holdings.name()) || !announcer.isReady()) {
            erasure = null;
            return;
        }
        if (erasure == null || !erasure.order().equals(pending.get(0))) {
            erasure = pending.get(0).takedown().action().equals(Takedown.WITHDRAW)
                    ? new WithdrawalJob(holdings, announcer, concerned, clock, pending.get(0))
                    : new ErasureJob(holdings, announcer, concerned, clock, pending.get(0));
            failingSince = null;
            nextTry = Instant.MIN;
        }
        // A report that has been dismissed, or taken back by another erase command, asks for a try at once.
        if (!isPostponed.getAsBoolean()
                && (nextTry.isBefore(clock.instant())
                        || (reported && concerns.cause(erasure.order()).isEmpty()))) {
            attempt(erasure);
        }
    }

    private void attempt(TakedownJob first) throws IOException {
        Instant begun = clock.instant();
        try {
            first.advance(ownership);
            failingSince = null;
            if (reported) {
                concerns.settle();
                reported = false;
            }
        } catch (IOException | RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                failed(e, Duration.between(begun, clock.instant()));
            }
        }
    }

    private void failed(Exception failure, Duration took) throws IOException {
        // A try may read many tables, and should not keep the disk busy for days.
        nextTry = clock.instant().plus(Collections.max(List.of(SHORTEST_PAUSE, took.multipliedBy(2))));
        if (failingSince == null) {
            failingSince = clock.instant().minus(took);
            LOG.warn(
                    "{}: {}",
                    holdings.name(),
                    ErasureConcerns.explain(requireNonNull(erasure).order(), failure));
            LOG.debug("The failure in full", failure);
        }
        if ((failure instanceof IOException io && Failures.isDamage(io))
                || failingSince.plus(REPORTED_AFTER).isBefore(clock.instant())) {
            concerns.reportStuck(failure);
            reported = true;
        }
    }
}
