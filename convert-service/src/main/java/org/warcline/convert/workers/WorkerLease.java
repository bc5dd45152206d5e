package org.warcline.convert.workers;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.metadata.PayloadDetails;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.convert.policy.ConverterKind;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.convert.workers.protocol.PayloadException;
import org.warcline.convert.workers.protocol.ResultBuffer;
import org.warcline.convert.workers.protocol.WorkerReply;
import org.warcline.convert.workers.protocol.WorkerRequest;

/** The use of a worker process for one payload. If the process dies during a task, the next task gets a new one. */
public final class WorkerLease implements AutoCloseable {
    /** A payload that fails is read twice, so only those are read ahead that will hardly take long. */
    private static final long LARGEST_READ_AHEAD = 256 << 10;

    private final WorkerPool pool;
    private final DecodedPayload payload;
    private @Nullable WorkerProcess worker;
    private boolean loaded;
    private boolean workerDied;

    /** What the worker has said in advance. It holds until a conversion is asked for. */
    private @Nullable WorkerReply readAhead;

    /** @param signatures the version of the PRONOM signature file */
    public record Identified(IdentifiedFormat format, String signatures) {}

    WorkerLease(WorkerPool pool, DecodedPayload payload) {
        this.pool = pool;
        this.payload = payload;
    }

    public Identified identify() throws IOException, PayloadException {
        return identifiedBy(ask(WorkerRequest.Task.IDENTIFY, null, null, null));
    }

    /**
     * The same for a payload that will be converted and described next. For most, one request then serves all three.
     *
     * @param results the buffer that its conversions will be given
     */
    public Identified identifyAndReadAhead(ResultBuffer results) throws IOException, PayloadException {
        if (payload.bytes().size() <= LARGEST_READ_AHEAD) {
            try {
                readAhead = ask(WorkerRequest.Task.READ_AHEAD, null, null, results);
                return identifiedBy(readAhead);
            } catch (PayloadException e) {
                // Only a request for each task shows which of them fails.
                workerDied = false;
            }
        }
        return identify();
    }

    private static Identified identifiedBy(WorkerReply reply) {
        return new Identified(requireNonNull(reply.format()), requireNonNull(reply.signatures()));
    }

    /** Returns notes on what the results do not keep. */
    public List<String> convert(ConversionRule rule, IdentifiedFormat format, ResultBuffer results)
            throws IOException, PayloadException {
        if (payload.defect() != null && !(payload.isCut() && rule.readsStartOfFile())) {
            throw new PayloadException(payload.defect());
        }
        if (readAhead != null
                && format.namesHtml()
                && rule.converter() == ConverterKind.HTML
                && rule.limits().equals(pool.config().limits())) {
            return List.of();
        }
        readAhead = null;
        return requireNonNull(
                ask(WorkerRequest.Task.CONVERT, format, rule, results).notes());
    }

    /** A payload that has just killed a worker would most likely kill another, so it gets no details. */
    public PayloadDetails describe(IdentifiedFormat format) throws IOException, PayloadException {
        if (readAhead != null) {
            return requireNonNull(readAhead.details());
        }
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
            // The tasks of a read-ahead are tried again one by one.
            if (again || !reply.worthRetrying() || task == WorkerRequest.Task.READ_AHEAD) {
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
