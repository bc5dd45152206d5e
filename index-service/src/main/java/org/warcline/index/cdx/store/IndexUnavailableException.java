package org.warcline.index.cdx.store;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** The index could give only an incomplete answer now, so the request gets 503. */
public final class IndexUnavailableException extends HttpStatusException {
    private static final long serialVersionUID = 1L;

    public IndexUnavailableException(String why) {
        super(HttpStatus.SERVICE_UNAVAILABLE, "The index is not available: " + why + ". Try again shortly.");
    }
}
