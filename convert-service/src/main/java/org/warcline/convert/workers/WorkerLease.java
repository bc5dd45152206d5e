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

/** The use of a worker process for one payload. If the process dies during a task, the next task gets a new one. */
public final class WorkerLease implements AutoCloseable {
    private final WorkerPool pool;
    private final DecodedPayload payload;
    private @Nullable WorkerProcess worker;
    private boolean loaded;
    private boolean workerDied;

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
        if (payload.defect() != null && !(payload.isCut() && rule.readsStartOfFile())) {
            throw new PayloadException(payload.defect());
        }
        return requireNonNull(
                ask(WorkerRequest.Task.CONVERT, format, rule, results).notes());
    }

    /** A payload that has just killed a worker would most likely kill another, so it gets no details. */
    public PayloadDetails describe(IdentifiedFormat format) throws IOException, PayloadException {
        return workerDied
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
                // A failure is recorded for good, so one that a shutdown or a full disk has caused must not count.
                pool.checkOpen();
                asked.requireFreeDisk();
            } finally {
                if (reply == null || reply.worthRetrying() || !asked.isAlive()) {
                    pool.discard(asked);
                    worker = null;
                    loaded = false;
                }
            }
            if (again || !reply.worthRetrying()) {
                workerDied |= worker == null;
                throw new PayloadException(requireNonNull(reply.failure()));
            }
        }
    }

    @Override
    public void close() {
        pool.giveBack(worker, payload);
    }
}
