package org.warcline.dedupe.writer;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Copies;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.restore.RecipeMaker;
import org.warcline.archive.restore.RecipeWriter;
import org.warcline.archive.restore.SubmittedRecords;
import org.warcline.archive.status.Concern;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Workers;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.Container;

/**
 * Writes one submission's archive copy, checks it, and releases the submission. Each step is a task of its own, so no
 * thread is held while the job waits. Every step may be run again, here or at another replica.
 */
final class CopyJob {
    private static final Logger LOG = LoggerFactory.getLogger(CopyJob.class);
    private static final int LAST_GENERATION = 5;
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(25);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    /** What all jobs share. */
    record Context(Workers workers, ErasureWait erasureWait, CopyAnnouncer announcer, Metrics metrics, Clock clock) {}

    private final Context context;
    private final Holdings holdings;
    private final Accepted submission;
    private final Runnable done;
    private final Workers threads;
    private final FailureReport report;
    private final Set<String> notAwaited = new HashSet<>();
    private int announcedGeneration = 1;

    /** It spares the first try of the release from looking the copy up. */
    private volatile @Nullable Archived justWritten;

    CopyJob(Context context, Holdings holdings, Accepted submission, Runnable done) {
        this.context = context;
        this.holdings = holdings;
        this.submission = submission;
        this.done = done;
        this.threads = context.workers.of(holdings.name());
        this.report = new FailureReport(holdings, Concern.UNARCHIVED, Concern.subjectOf(submission));
    }

    /** @param freePlan is run as soon as the plan is no longer needed */
    void start(CopyPlan plan, Runnable freePlan) {
        scheduleWrite(plan, freePlan, Duration.ZERO);
    }

    private void scheduleWrite(CopyPlan plan, Runnable freePlan, Duration delay) {
        threads.attemptLater(
                delay,
                "archive " + submission.name(),
                submission.workload(),
                report.watching(() -> tryWrite(plan, freePlan)),
                () -> {
                    freePlan.run();
                    done.run();
                });
    }

    private void tryWrite(CopyPlan plan, Runnable freePlan) throws IOException {
        if (context.erasureWait.mustWait(holdings, submission)) {
            scheduleWrite(plan, freePlan, LONGEST_PAUSE);
            return;
        }

        Archived stored = holdings.store().exists(Copies.path(submission, 1))
                ? holdings.copies().settle(submission).orElse(null)
                : null;

        Archived copy = stored != null ? stored : writeUnlessReleased(plan);
        context.announcer.stored(holdings, submission, copy);
        freePlan.run();
        justWritten = stored == null && copy.generation() == 1 ? copy : null;
        scheduleRelease();
    }

    /** After a release, the first generation and the submitted file may both be gone. */
    private Archived writeUnlessReleased(CopyPlan plan) throws IOException {
        try {
            return ArchiveCopyWriter.write(holdings, submission, 1, plan);
        } catch (IOException e) {
            return holdings.receipts()
                    .released(submission.id())
                    .map(Released::copy)
                    .orElseThrow(() -> e);
        }
    }

    private void scheduleRelease() {
        threads.attempt("release " + submission.name(), submission.workload(), report.watching(this::tryRelease), done);
    }

    private void tryRelease() throws IOException {
        Archived written = justWritten;
        justWritten = null;
        Archived copy = written != null
                ? written
                : holdings.copies().settle(submission).orElseThrow(() -> new IOException("its archive copy has gone"));
        if (submission.adoption() != null) {
            // It has no revisit of ours to check, and nothing is deleted that could not be had again.
            context.announcer.originals(holdings, submission, copy);
            release(copy, null);
            return;
        }
        if (copy.generation() > announcedGeneration) {
            context.announcer.stored(holdings, submission, copy);
            context.announcer.originals(holdings, submission, copy);
            announcedGeneration = copy.generation();
        }
        ReleaseCheck.Result result = new ReleaseCheck.Sound();
        StoredFile recipes = null;
        if (written != null || holdings.receipts().released(submission.id()).isEmpty()) {
            try (OpenArchiveCopy stored = new OpenArchiveCopy(holdings, submission, copy)) {
                result = ReleaseCheck.of(holdings, submission, stored, notAwaited);
                recipes = result instanceof ReleaseCheck.Sound ? recipes(stored) : null;
            }
        }
        if (result instanceof ReleaseCheck.Waits waits) {
            awaitCopyOf(
                    waits.submission(), SHORTEST_PAUSE, context.clock.instant().plus(LONGEST_WAIT));
        } else if (result instanceof ReleaseCheck.Rewrite rewrite) {
            writeNextGeneration(copy, rewrite.whole());
            scheduleRelease();
        } else {
            release(copy, recipes);
        }
    }

    private void writeNextGeneration(Archived copy, BitSet whole) throws IOException {
        if (copy.generation() >= LAST_GENERATION) {
            throw new IOException("its copies keep differing from what was written. Check the disk");
        }
        LOG.info("{} is written again with {} more records whole", submission.name(), whole.cardinality());
        try (RecordTable before = new RecordTable(holdings, copy.table().path())) {
            ArchiveCopyWriter.write(holdings, submission, copy.generation() + 1, new AmendedPlan(before, whole));
        }
    }

    /** Makes and stores them. Null if the file needs none, or is to get none. */
    private @Nullable StoredFile recipes(OpenArchiveCopy stored) throws IOException {
        Archived copy = stored.copy;
        boolean isWanted = submission.shell()
                || (submission.original().isEmpty()
                        && submission.framing().container() == Container.GZIP
                        && !copy.file().sha256().equals(submission.id())
                        && holdings.rulesUpTo(submission.logFrom()).settings().wantsExact()
                        && context.announcer.allKnowRecipes());
        if (!isWanted) {
            return null;
        }
        try (RandomAccessInput file =
                        holdings.store().open(submission.inCustody().submitted(), 0, RecordReader.WINDOW);
                RecipeWriter recipes = new RecipeWriter(holdings.store());
                RecipeMaker maker = new RecipeMaker(holdings, recipes);
                SubmittedRecords records = new SubmittedRecords(holdings, copy, stored.file, stored.originals)) {
            if (maker.addAll(submission, copy, Bytes.of(file, RecordReader.WINDOW), records)) {
                return recipes.publish(submission, copy);
            }
        }
        if (submission.shell()) {
            throw new IOException("its records are no longer found in it. Check the disk, then submit the file again");
        }
        // It was accepted under --no-exact, or by the first release, and so was not put in originals/.
        return null;
    }

    private void release(Archived copy, @Nullable StoredFile recipes) throws IOException {
        ReleaseRecorder.record(holdings, submission, copy, recipes, context.clock);
        context.announcer.released(holdings, submission, copy);
        report.clear();
        submission.inCustody().removeStored(holdings.store());
        context.metrics.add(CounterName.RELEASED, 1);
        context.metrics.add(CounterName.REVISITS, copy.duplicates());
        context.metrics.add(CounterName.SAVED_BYTES, Math.max(0, copy.saved()));
        done.run();
    }

    /** Waits for the submission that has one of this copy's originals. Only its receipt is read, and ever less often. */
    private void awaitCopyOf(String other, Duration pause, Instant deadline) {
        threads.attemptLater(
                pause, "release " + submission.name(), 0, report.watching(() -> checkOn(other, pause, deadline)), done);
    }

    private void checkOn(String other, Duration pause, Instant deadline) throws IOException {
        // If the other submission waits for an erasure, and that erasure waits for this one, none would ever end.
        boolean waitsForErasure = holdings.receipts()
                .accepted(other)
                .filter(holdings.rules().takedowns()::holdBack)
                .isPresent();
        if (waitsForErasure || context.clock.instant().isAfter(deadline)) {
            LOG.warn(
                    "{} no longer waits for submission {}, and keeps what they share whole.", submission.name(), other);
            notAwaited.add(other);
            scheduleRelease();
        } else if (Originals.isPending(holdings, other)) {
            awaitCopyOf(other, Collections.min(List.of(pause.plus(pause.dividedBy(4)), LONGEST_PAUSE)), deadline);
        } else {
            scheduleRelease();
        }
    }
}
