package org.warcline.convert.worker;

import org.jspecify.annotations.Nullable;
import org.warcline.convert.identify.Format;
import org.warcline.convert.policy.Rule;

/** What a worker is asked to do. A payload that is new to it comes first, in frames or as a file. */
record Request(
        Task task,
        @Nullable Loaded payload,
        @Nullable Format format,
        @Nullable Rule rule) {
    enum Task {
        IDENTIFY,
        CONVERT,
        DESCRIBE
    }

    /** @param inFile whether it is in the worker's folder, because it is too large for frames */
    record Loaded(String url, String contentType, boolean inFile) {}
}
