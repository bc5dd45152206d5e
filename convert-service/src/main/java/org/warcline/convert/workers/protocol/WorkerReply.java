package org.warcline.convert.workers.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.metadata.PayloadDetails;

/**
 * A worker's answer. A conversion's results come before it, in frames.
 *
 * @param signatures the version of the PRONOM signature file
 * @param failure why the task could not be done with this payload
 * @param worthRetrying whether the failure may be the worker's and not the payload's, so that a new one should try
 */
public record WorkerReply(
        @Nullable IdentifiedFormat format,
        @Nullable String signatures,
        @Nullable PayloadDetails details,
        @Nullable List<String> notes,
        @Nullable String failure,
        boolean worthRetrying) {

    public static final String OUT_OF_MEMORY = "out of memory";

    /** A worker sends this once, when it has started. */
    public static WorkerReply ready() {
        return new WorkerReply(null, null, null, null, null, false);
    }

    public static WorkerReply identified(IdentifiedFormat format, String signatures) {
        return new WorkerReply(format, signatures, null, null, null, false);
    }

    public static WorkerReply converted(List<String> notes) {
        return new WorkerReply(null, null, null, notes, null, false);
    }

    public static WorkerReply described(PayloadDetails details) {
        return new WorkerReply(null, null, details, null, null, false);
    }

    public static WorkerReply readAhead(IdentifiedFormat format, String signatures, PayloadDetails details) {
        return new WorkerReply(format, signatures, details, null, null, false);
    }

    public static WorkerReply failed(String cause, boolean worthRetrying) {
        return new WorkerReply(null, null, null, null, cause, worthRetrying);
    }
}
