package org.warcline.api.collection;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;

/**
 * How far a command has come that outlasts its request.
 *
 * @param state {@code running}, {@code done} with a result, or {@code failed} with a message
 * @param progress how far a running job has come, in words, if it says so
 */
public record JobStatus(
        String id,
        String state,
        @Nullable JsonNode result,
        @Nullable String message,
        @Nullable String progress) implements Versioned {
    public static final String RUNNING = "running";
    public static final String DONE = "done";

    public static JobStatus running(String id) {
        return new JobStatus(id, RUNNING, null, null, null);
    }

    public static JobStatus running(String id, String progress) {
        return new JobStatus(id, RUNNING, null, null, progress);
    }

    public static JobStatus done(String id, JsonNode result) {
        return new JobStatus(id, DONE, result, null, null);
    }

    public static JobStatus failed(String id, String message) {
        return new JobStatus(id, "failed", null, message, null);
    }
}
