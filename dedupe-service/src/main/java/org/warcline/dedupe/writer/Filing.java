package org.warcline.dedupe.writer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Replacement;
import org.warcline.dedupe.announce.Holders;
import org.warcline.dedupe.release.Release;
import org.warcline.dedupe.release.ReleaseCheck;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.events.run.Workers;
import org.warcline.service.metrics.Count;
import org.warcline.service.metrics.Metrics;

/** Takes each submission from its verdicts to its release. Every step may be run again, here or at another replica. */
public final class Filing implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Filing.class);
    private static final int LARGEST_BACKLOG = 32;
    private static final int LAST_GENERATION = 5;
    private static final Duration FIRST_LOOK = Duration.ofMillis(25);
    private static final Duration SLOWEST_LOOK = Duration.ofSeconds(1);

    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private final Set<Verdicts> unwritten = ConcurrentHashMap.newKeySet();
    private final Workers workers;
    private final Announcements announcements;
    private final Holders holders;
    private final Metrics metrics;

    public Filing(Workers workers, Holders holders, Metrics metrics) {
        this.holders = holders;
        this.metrics = metrics;
        this.workers = workers;
        this.announcements = holders.announcements();
    }

    /** {@code done} is run once the submission is released, or has been left for its next announcement. */
    void file(Holdings holdings, Accepted submission, Verdicts verdicts, Runnable done) {
        unwritten.add(verdicts);
        write(holdings, submission, verdicts, done, Duration.ZERO);
    }

    private void write(Holdings holdings, Accepted submission, Verdicts verdicts, Runnable done, Duration delay) {
        Case work = new Case(holdings, submission, done);
        workers.attemptLater(
                delay,
                "archive " + submission.name(),
                submission.size(),
                () -> {
                    if (holdings.currentRules().takedowns().holdBack(submission)) {
                        // It must not count as backlog, or the earlier files
                        // that the erasure waits for might never be read.
                        unwritten.remove(verdicts);
                        write(holdings, submission, verdicts, done, SLOWEST_LOOK);
                        return;
                    }
                    Archived copy = holdings.copies().settle(submission).orElse(null);
                    if (copy == null) {
                        copy = CopyWriter.write(holdings, submission, 1, verdicts);
                    }
                    announcements.stored(holdings, submission, copy);
                    discard(verdicts);
                    unwritten.remove(verdicts);
                    work.release(Duration.ZERO);
                },
                () -> {
                    discard(verdicts);
                    unwritten.remove(verdicts);
                    done.run();
                });
    }

    private final class Case {
        private final Holdings holdings;
        private final Accepted submission;
        private final Runnable done;
        private final Set<String> unwanted = new HashSet<>();
        private int announced = 1;

        Case(Holdings holdings, Accepted submission, Runnable done) {
            this.holdings = holdings;
            this.submission = submission;
            this.done = done;
        }

        void release(Duration delay) {
            workers.attemptLater(delay, "release " + submission.name(), submission.size(), this::tryRelease, done);
        }

        private void tryRelease() throws IOException {
            Archived copy = holdings.copies()
                    .settle(submission)
                    .orElseThrow(() -> new IOException("its archive copy has gone"));
            if (copy.generation() > announced) {
                announcements.stored(holdings, submission, copy);
                holders.stored(holdings, submission, copy);
                announced = copy.generation();
            }
            ReleaseCheck.Result result =
                    holdings.receipts().released(submission.id()).isPresent()
                            ? new ReleaseCheck.Sound()
                            : ReleaseCheck.of(holdings, copy, unwanted);
            if (result instanceof ReleaseCheck.Waits waits) {
                await(waits.submission(), FIRST_LOOK, Instant.now().plus(LONGEST_WAIT));
            } else if (result instanceof ReleaseCheck.Rewrite rewrite) {
                if (copy.generation() >= LAST_GENERATION) {
                    throw new IOException("its copies keep differing from what was written. Check the disk");
                }
                LOG.info(
                        "{} is written again with {} more records whole",
                        submission.name(),
                        rewrite.whole().cardinality());
                try (RecordTable before = new RecordTable(holdings, copy.table().path())) {
                    CopyWriter.write(
                            holdings, submission, copy.generation() + 1, new Amendment(before, rewrite.whole()));
                }
                release(Duration.ZERO);
            } else {
                Release.complete(holdings, submission, copy);
                announcements.released(holdings, submission);
                announcements.bus().send(Topic.RECEIPTS, ReceiptEvent.released(holdings.name(), submission, copy));
                submission.inCustody().end(holdings.store());
                metrics.add(Count.RELEASED, 1);
                metrics.add(Count.REVISITS, copy.duplicates());
                metrics.add(Count.SAVED_BYTES, Math.max(0, copy.saved()));
                done.run();
            }
        }

        /** Looks only at the other submission's receipt, ever less often, and holds no thread in between. */
        private void await(String other, Duration delay, Instant deadline) {
            workers.attemptLater(
                    delay,
                    "release " + submission.name(),
                    0,
                    () -> {
                        // An erasure that holds the other back is waiting for this one.
                        boolean isHeldBack = holdings.receipts()
                                .accepted(other)
                                .filter(holdings.rules().takedowns()::holdBack)
                                .isPresent();
                        if (isHeldBack || Instant.now().isAfter(deadline)) {
                            LOG.warn(
                                    "{} no longer waits for submission {}, and keeps what they share whole.",
                                    submission.name(),
                                    other);
                            unwanted.add(other);
                            release(Duration.ZERO);
                        } else if (Originals.isPending(holdings, other)) {
                            await(
                                    other,
                                    Collections.min(List.of(delay.plus(delay.dividedBy(4)), SLOWEST_LOOK)),
                                    deadline);
                        } else {
                            release(Duration.ZERO);
                        }
                    },
                    done);
        }
    }

    /** The plan of an earlier generation, with some records whole. So a full record never becomes a revisit. */
    private record Amendment(RecordTable before, BitSet whole) implements Plan {
        @Override
        public @Nullable Original original(long ordinal) throws IOException {
            Replacement revisit = requireNonNull(before.row(ordinal)).revisit();
            return revisit == null || whole.get((int) ordinal) ? null : revisit.original();
        }

        @Override
        public boolean isBarred(long ordinal) throws IOException {
            return requireNonNull(before.row(ordinal)).barred();
        }
    }

    static void discard(Verdicts verdicts) {
        try {
            verdicts.close();
        } catch (IOException e) {
            LOG.debug("A scratch file could not be closed", e);
        }
    }

    /** Releases that wait do not count: what they wait for may be behind them in the topic. */
    boolean isFull() {
        return unwritten.size() >= LARGEST_BACKLOG;
    }

    @Override
    public void close() {
        workers.close();
    }
}
