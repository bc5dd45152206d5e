package org.warcline.api.parameter;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;

/** A parameter of a request is wrong. The reply is 400, and names it. */
public final class InvalidParameterException extends HttpStatusException {

    private static final long serialVersionUID = 1L;

    private final String parameter;
    private final String problem;

    /** @param problem completes a sentence that begins with the parameter */
    public InvalidParameterException(String parameter, String problem) {
        super(HttpStatus.BAD_REQUEST, "The parameter " + parameter + " " + problem + ".");
        this.parameter = parameter;
        this.problem = problem;
    }

    public String parameter() {
        return parameter;
    }

    public String problem() {
        return problem;
    }
}
