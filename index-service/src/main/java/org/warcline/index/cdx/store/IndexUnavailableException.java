package org.warcline.index.cdx.store;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** The index cannot give a whole answer now, and so gives none. */
public final class IndexUnavailableException extends HttpStatusException {
    private static final long serialVersionUID = 1L;

    public IndexUnavailableException(String why) {
        super(HttpStatus.SERVICE_UNAVAILABLE, "The index is not available: " + why + ". Try again shortly.");
    }
}
