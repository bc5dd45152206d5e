package org.warcline.convert.workers;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.metadata.PayloadDetails;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.convert.workers.protocol.PayloadException;
import org.warcline.convert.workers.protocol.ResultBuffer;
import org.warcline.convert.workers.protocol.WorkerReply;
import org.warcline.convert.workers.protocol.WorkerRequest;

/** The use of a worker for one payload. If a task costs the process its life, the next task gets a new one. */
public final class WorkerLease implements AutoCloseable {
    private final WorkerPool pool;
    private final DecodedPayload payload;
    private @Nullable WorkerProcess worker;
    private boolean loaded;
    private boolean lostWorker;

    /** @param signatures the version of the PRONOM signature file */
    public record Identified(IdentifiedFormat format, String signatures) {}

    WorkerLease(WorkerPool pool, DecodedPayload payload) {
        this.pool = pool;
        this.payload = payload;
    }

    public Identified identify() throws IOException, PayloadException {
        WorkerReply reply = ask(WorkerRequest.Task.IDENTIFY, null, null, null);
        return new Identified(requireNonNull(reply.format()), requireNonNull(reply.signatures()));
    }

    /** Returns notes on what the results do not keep. */
    public List<String> convert(ConversionRule rule, IdentifiedFormat format, ResultBuffer results)
            throws IOException, PayloadException {
        if (payload.defect() != null) {
            throw new PayloadException(payload.defect());
        }
        return requireNonNull(
                ask(WorkerRequest.Task.CONVERT, format, rule, results).notes());
    }

    /** A payload that has just cost a worker would most likely cost another, so it gets none. */
    public PayloadDetails describe(IdentifiedFormat format) throws IOException, PayloadException {
        return lostWorker
                ? PayloadDetails.NONE
                : requireNonNull(
                        ask(WorkerRequest.Task.DESCRIBE, format, null, null).details());
    }

    private WorkerReply ask(
            WorkerRequest.Task task,
            @Nullable IdentifiedFormat format,
            @Nullable ConversionRule rule,
            @Nullable ResultBuffer results)
            throws IOException, PayloadException {
        ConversionLimits limits = rule == null ? pool.config().limits() : rule.limits();
        for (boolean again = false; ; again = true) {
            WorkerProcess asked = worker != null ? worker : pool.take();
            worker = asked;
            WorkerReply reply = null;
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
