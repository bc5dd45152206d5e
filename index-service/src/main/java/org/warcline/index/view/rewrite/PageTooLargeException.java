package org.warcline.index.view.rewrite;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** A page or a style sheet is past what is rewritten. */
public final class PageTooLargeException extends HttpStatusException {
    private static final long serialVersionUID = 1L;

    /** @param limit such as "8 MB of text" */
    public PageTooLargeException(String limit) {
        super(
                HttpStatus.UNPROCESSABLE_ENTITY,
                "This capture cannot be shown here, because it has more than " + limit + ".");
    }
}
