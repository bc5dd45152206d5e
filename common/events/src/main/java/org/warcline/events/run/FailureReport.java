package org.warcline.events.run;

import java.io.IOException;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concerns;

/**
 * Shows in {@code status --failed} that a piece of work keeps failing, and takes that back when it succeeds.
 */
public final class FailureReport {
    private static final Logger LOG = LoggerFactory.getLogger(FailureReport.class);

    /** A store or a broker that is away for a moment needs no person. Damage is reported at once. */
    private static final int TRIES = 3;

    private final Concerns concerns;
    private final String kind;
    private final String subject;
    private int failures;
    private boolean raised;

    public FailureReport(Holdings holdings, String kind, String subject) {
        this.concerns = new Concerns(holdings);
        this.kind = kind;
        this.subject = subject;
    }

    /** The same task, with each of its outcomes noted. */
    public Task watching(Task task) {
        return watching(task, failure -> true);
    }

    /** The same, where only some failures need a person. */
    public Task watching(Task task, Predicate<Throwable> needsPerson) {
        return () -> {
            try {
                task.run();
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                if (needsPerson.test(e)) {
                    failed(e);
                }
                throw e;
            }
            succeeded();
        };
    }

    private synchronized void succeeded() {
        failures = 0;
        if (raised) {
            clear();
        }
    }

    /** Takes the report back, also if an earlier process made it. */
    public synchronized void clear() {
        try {
            concerns.settle(kind, subject);
            raised = false;
        } catch (IOException e) {
            LOG.info("{} stays listed as {}: {}", subject, kind, Failures.describe(e));
        }
    }

    private synchronized void failed(Throwable failure) {
        boolean isDamage = failure instanceof IOException io && Failures.isDamage(io);
        if (Thread.currentThread().isInterrupted() || (++failures < TRIES && !isDamage)) {
            return;
        }
        String cause = Failures.withoutFullStop(Failures.describe(failure)) + ". It is tried again until it succeeds.";
        try {
            // It may have been dismissed since the last try.
            concerns.raiseUnlessKnown(kind, subject, cause);
            raised = true;
        } catch (IOException alsoFailed) {
            failure.addSuppressed(alsoFailed);
        }
    }
}
