package org.warcline.ingest.submission;

import java.io.IOException;

/** A file cannot be taken until an erasure or a withdrawal has ended. Unlike a refusal, that is not for good. */
public final class TakedownPendingException extends IOException {
    private static final long serialVersionUID = 1L;

    TakedownPendingException(String cause) {
        super(cause);
    }
}
