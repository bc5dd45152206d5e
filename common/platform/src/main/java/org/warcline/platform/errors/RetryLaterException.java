package org.warcline.platform.errors;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.time.Duration;

/** The request cannot be served now, but may be later. The reply is 503 or 429, and says when to try again. */
public final class RetryLaterException extends HttpStatusException {

    private static final long serialVersionUID = 1L;

    /** It takes a person to mend the log of a closed collection, so a client is told to stay away for a while. */
    private static final Duration AFTER_CLOSURE = Duration.ofMinutes(5);

    private final Duration retryAfter;

    public RetryLaterException(String message, Duration retryAfter) {
        this(HttpStatus.SERVICE_UNAVAILABLE, message, retryAfter);
    }

    private RetryLaterException(HttpStatus status, String message, Duration retryAfter) {
        super(status, message);
        this.retryAfter = retryAfter;
    }

    public static RetryLaterException tooManyRequests(String message, Duration retryAfter) {
        return new RetryLaterException(HttpStatus.TOO_MANY_REQUESTS, message, retryAfter);
    }

    public static RetryLaterException ofClosedCollection(String message) {
        return new RetryLaterException(message, AFTER_CLOSURE);
    }

    public Duration retryAfter() {
        return retryAfter;
    }
}
