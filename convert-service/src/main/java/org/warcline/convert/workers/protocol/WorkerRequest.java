package org.warcline.convert.workers.protocol;

import org.jspecify.annotations.Nullable;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.policy.ConversionRule;

/** What a worker is asked to do. A payload that is new to it comes first, in frames or as a file. */
public record WorkerRequest(
        Task task,
        @Nullable Loaded payload,
        @Nullable IdentifiedFormat format,
        @Nullable ConversionRule rule) {
    public enum Task {
        IDENTIFY,
        CONVERT,
        DESCRIBE,
        /** Identifies and describes the payload in one go. If it is a page, its text is the result. */
        READ_AHEAD
    }

    /** @param inFile whether it is in the worker's folder, because it is too large for frames */
    public record Loaded(String url, String contentType, boolean inFile) {}
}
