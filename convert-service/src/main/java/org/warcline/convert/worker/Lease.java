package org.warcline.convert.worker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.convert.describe.Details;
import org.warcline.convert.identify.Format;
import org.warcline.convert.policy.Limits;
import org.warcline.convert.policy.Rule;

/** The use of a worker for one payload. If a task costs the process its life, the next task gets a new one. */
public final class Lease implements AutoCloseable {
    private final WorkerPool pool;
    private final Decoded payload;
    private @Nullable Worker worker;
    private boolean loaded;
    private boolean lostWorker;

    /** @param signatures the version of the PRONOM signature file */
    public record Identified(Format format, String signatures) {}

    Lease(WorkerPool pool, Decoded payload) {
        this.pool = pool;
        this.payload = payload;
    }

    public Identified identify() throws IOException, PayloadException {
        Reply reply = ask(Request.Task.IDENTIFY, null, null, null);
        return new Identified(requireNonNull(reply.format()), requireNonNull(reply.signatures()));
    }

    /** Returns notes on what the results do not keep. */
    public List<String> convert(Rule rule, Format format, Pages results) throws IOException, PayloadException {
        if (payload.defect() != null) {
            throw new PayloadException(payload.defect());
        }
        return requireNonNull(ask(Request.Task.CONVERT, format, rule, results).notes());
    }

    /** A payload that has just cost a worker would most likely cost another, so it gets none. */
    public Details describe(Format format) throws IOException, PayloadException {
        return lostWorker
                ? Details.NONE
                : requireNonNull(ask(Request.Task.DESCRIBE, format, null, null).details());
    }

    private Reply ask(Request.Task task, @Nullable Format format, @Nullable Rule rule, @Nullable Pages results)
            throws IOException, PayloadException {
        Limits limits = rule == null ? pool.config().limits() : rule.limits();
        for (boolean again = false; ; again = true) {
            Worker asked = worker != null ? worker : pool.take();
            worker = asked;
            Reply reply = null;
            try {
                if (results != null) {
                    results.clear();
                }
                reply = asked.ask(task, loaded ? null : payload, format, rule, limits, results);
                loaded = true;
                if (reply.failure() == null) {
                    return reply;
                }
                // A failure is on record for good, so it must not be one of the machine's.
                pool.checkOpen();
                asked.checkRoom();
            } finally {
                if (reply == null || reply.doubtful() || !asked.isAlive()) {
                    pool.discard(asked);
                    worker = null;
                    loaded = false;
                }
            }
            if (again || !reply.doubtful()) {
                lostWorker |= worker == null;
                throw new PayloadException(requireNonNull(reply.failure()));
            }
        }
    }

    @Override
    public void close() {
        pool.giveBack(worker, payload);
    }
}
