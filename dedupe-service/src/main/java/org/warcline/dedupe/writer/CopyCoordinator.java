package org.warcline.dedupe.writer;

import java.io.IOException;
import java.time.Clock;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.platform.metrics.Metrics;

/**
 * Starts a {@link CopyJob} for each submission whose verdicts are complete, and limits the memory that the waiting
 * verdicts take.
 */
public final class CopyCoordinator implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CopyCoordinator.class);
    /** The verdicts of further submissions wait on disk. Pausing the topic instead would stop every collection. */
    private static final int MOST_IN_MEMORY = 32;

    private final Set<SubmissionVerdicts> unwritten = ConcurrentHashMap.newKeySet();
    private final ErasureWait erasureWait = new ErasureWait();
    private final Workers workers;
    private final CopyAnnouncer announcer;
    private final Metrics metrics;
    private final Clock clock;

    public CopyCoordinator(Workers workers, CopyAnnouncer announcer, Metrics metrics, Clock clock) {
        this.workers = workers;
        this.announcer = announcer;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** {@code done} is run once the submission is released, or has been left for its next announcement. */
    void archive(Holdings holdings, Accepted submission, SubmissionVerdicts verdicts, Runnable done) {
        retain(verdicts);
        startJob(holdings, submission, verdicts, done);
    }

    /** The same for a submission whose receipt could not be read when its verdicts began. */
    void archiveOnceReadable(Holdings holdings, String id, SubmissionVerdicts verdicts, Runnable done) {
        retain(verdicts);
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
                startJob(holdings, submission, verdicts, done);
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

    private void startJob(Holdings holdings, Accepted submission, SubmissionVerdicts verdicts, Runnable done) {
        new CopyJob(new CopyJob.Context(workers, erasureWait, announcer, metrics, clock), holdings, submission, done)
                .start(verdicts, () -> forget(verdicts));
    }

    private void retain(SubmissionVerdicts verdicts) {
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
