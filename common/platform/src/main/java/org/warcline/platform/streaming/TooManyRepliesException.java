package org.warcline.platform.streaming;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** Nothing is wrong, but the request must wait until other replies have ended. */
public final class TooManyRepliesException extends HttpStatusException {

    private static final long serialVersionUID = 1L;

    TooManyRepliesException(String message) {
        super(HttpStatus.SERVICE_UNAVAILABLE, message);
    }
}
