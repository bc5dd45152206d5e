package org.warcline.index.cdx.lookup;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** Tells a curator why a capture is blocked, and that they may ask to see it. */
public final class BlockedCaptureException extends HttpStatusException {
    private static final long serialVersionUID = 1L;

    private final String explanation;

    BlockedCaptureException(HttpStatus status, String explanation) {
        super(
                status,
                explanation
                        + " To see it all the same, use get --blocked, or put bl_ after the timestamp in its /web/ address. That goes into the audit trail.");
        this.explanation = explanation;
    }

    public String explanation() {
        return explanation;
    }
}
