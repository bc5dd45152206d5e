package org.warcline.index.cdx.capture;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** A collection has no capture of a URL, as far as the caller may know. */
public final class NotArchivedException extends HttpStatusException {
    private static final long serialVersionUID = 1L;

    NotArchivedException(String collection, String url) {
        super(HttpStatus.NOT_FOUND, "The collection \"" + collection + "\" has no capture of " + url + ".");
    }
}
