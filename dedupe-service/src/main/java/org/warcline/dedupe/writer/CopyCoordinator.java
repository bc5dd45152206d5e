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
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Replacement;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;

/** Takes each submission from its verdicts to its release. Every step may be run again, here or at another replica. */
public final class CopyCoordinator implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CopyCoordinator.class);
    /** The verdicts of further submissions wait on disk. Pausing the topic instead would stop every collection. */
    private static final int MOST_IN_MEMORY = 32;

    private static final int LAST_GENERATION = 5;
    private static final Duration FIRST_LOOK = Duration.ofMillis(25);
    private static final Duration SLOWEST_LOOK = Duration.ofSeconds(1);

    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private final Set<SubmissionVerdicts> unwritten = ConcurrentHashMap.newKeySet();
    private final ErasureWait erasureWait = new ErasureWait();
    private final Workers workers;
    private final Announcements announcements;
    private final OriginalsAnnouncer originalsAnnouncer;
    private final Metrics metrics;

    public CopyCoordinator(Workers workers, OriginalsAnnouncer originalsAnnouncer, Metrics metrics) {
        this.originalsAnnouncer = originalsAnnouncer;
        this.metrics = metrics;
        this.workers = workers;
        this.announcements = originalsAnnouncer.announcements();
    }

    /** {@code done} is run once the submission is released, or has been left for its next announcement. */
    void archive(Holdings holdings, Accepted submission, SubmissionVerdicts verdicts, Runnable done) {
        keep(verdicts);
        new CopyJob(holdings, submission, done).write(verdicts, Duration.ZERO);
    }

    /** The same for a submission whose receipt could not be read when its verdicts began. */
    void archiveOnceReadable(Holdings holdings, String id, SubmissionVerdicts verdicts, Runnable done) {
        keep(verdicts);
        Runnable drop = () -> {
            forget(verdicts);
            done.run();
        };
        FailureReport report = new FailureReport(holdings, Concern.UNARCHIVED, Receipts.folder(id));
        Task read = report.watching(() -> {
            Accepted submission = ifStillIncoming(holdings, id);
            if (submission == null || submission.framing().records() != verdicts.records()) {
                drop.run();
            } else {
                new CopyJob(holdings, submission, done).write(verdicts, Duration.ZERO);
            }
        });
        workers.of(holdings.name()).attempt("read the receipt of " + id, 0, read, () -> {
            report.clear();
            drop.run();
        });
    }

    /** Null if the submission has left incoming/, or never was there. */
    static @Nullable Accepted ifStillIncoming(Holdings holdings, String id) throws IOException {
        Accepted submission =
                Receipts.isId(id) ? holdings.receipts().accepted(id).orElse(null) : null;
        return submission != null
                        && holdings.store().exists(submission.inCustody().table())
                ? submission
                : null;
    }

    private void keep(SubmissionVerdicts verdicts) {
        try {
            if (unwritten.size() >= MOST_IN_MEMORY) {
                verdicts.moveToDisk();
            }
        } catch (IOException e) {
            LOG.warn("Some verdicts stay in memory: {}", Failures.describe(e));
        }
        unwritten.add(verdicts);
    }

    private void forget(SubmissionVerdicts verdicts) {
        discard(verdicts);
        unwritten.remove(verdicts);
    }

    private final class CopyJob {
        private final Holdings holdings;
        private final Accepted submission;
        private final Runnable done;
        private final Workers threads;
        private final FailureReport report;
        private final Set<String> unwanted = new HashSet<>();
        private int announced = 1;

        CopyJob(Holdings holdings, Accepted submission, Runnable done) {
            this.holdings = holdings;
            this.submission = submission;
            this.done = done;
            this.threads = workers.of(holdings.name());
            this.report = new FailureReport(holdings, Concern.UNARCHIVED, Concern.subjectOf(submission));
        }

        void write(SubmissionVerdicts verdicts, Duration delay) {
            threads.attemptLater(
                    delay,
                    "archive " + submission.name(),
                    submission.workload(),
                    report.watching(() -> tryWrite(verdicts)),
                    () -> {
                        forget(verdicts);
                        done.run();
                    });
        }

        private void tryWrite(SubmissionVerdicts verdicts) throws IOException {
            if (erasureWait.mustWait(holdings, submission)) {
                write(verdicts, SLOWEST_LOOK);
                return;
            }
            Archived copy = holdings.copies().settle(submission).orElse(null);
            if (copy == null) {
                copy = ArchiveCopyWriter.write(holdings, submission, 1, verdicts);
            }
            announcements.stored(holdings, submission, copy);
            forget(verdicts);
            release(Duration.ZERO);
        }

        void release(Duration delay) {
            threads.attemptLater(
                    delay,
                    "release " + submission.name(),
                    submission.workload(),
                    report.watching(this::tryRelease),
                    done);
        }

        private void tryRelease() throws IOException {
            Archived copy = holdings.copies()
                    .settle(submission)
                    .orElseThrow(() -> new IOException("its archive copy has gone"));
            if (copy.generation() > announced) {
                announcements.stored(holdings, submission, copy);
                originalsAnnouncer.announceOriginals(holdings, submission, copy);
                announced = copy.generation();
            }
            ReleaseCheck.Result result =
                    holdings.receipts().released(submission.id()).isPresent()
                            ? new ReleaseCheck.Sound()
                            : ReleaseCheck.of(holdings, submission, copy, unwanted);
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
                    ArchiveCopyWriter.write(
                            holdings, submission, copy.generation() + 1, new AmendedPlan(before, rewrite.whole()));
                }
                release(Duration.ZERO);
            } else {
                ReleaseRecorder.record(holdings, submission, copy);
                announcements.released(holdings, submission);
                announcements.bus().send(Topic.RECEIPTS, ReceiptEvent.released(holdings.name(), submission, copy));
                report.clear();
                submission.inCustody().end(holdings.store());
                metrics.add(CounterName.RELEASED, 1);
                metrics.add(CounterName.REVISITS, copy.duplicates());
                metrics.add(CounterName.SAVED_BYTES, Math.max(0, copy.saved()));
                done.run();
            }
        }

        /** Looks only at the other submission's receipt, ever less often, and holds no thread in between. */
        private void await(String other, Duration delay, Instant deadline) {
            threads.attemptLater(
                    delay,
                    "release " + submission.name(),
                    0,
                    report.watching(() -> {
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
                    }),
                    done);
        }
    }

    /** The plan of an earlier generation, with some records whole. So a full record never becomes a revisit. */
    private record AmendedPlan(RecordTable before, BitSet whole) implements CopyPlan {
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

    static void discard(SubmissionVerdicts verdicts) {
        try {
            verdicts.close();
        } catch (IOException e) {
            LOG.debug("A scratch file could not be closed", e);
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
