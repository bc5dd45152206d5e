package org.warcline.platform.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Error;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.exceptions.NotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.platform.streaming.TooManyRepliesException;

/** Gives every error one shape: a status, and a message for a person. */
@Controller
final class ErrorHandler {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorHandler.class);

    @Error(global = true)
    HttpResponse<byte[]> refused(HttpStatusException refusal) {
        MutableHttpResponse<byte[]> reply = Replies.problem(
                refusal.getStatus(),
                requireNonNullElse(refusal.getMessage(), refusal.getStatus().getReason()));
        return refusal.getStatus() == HttpStatus.SERVICE_UNAVAILABLE
                ? reply.header(HttpHeaders.RETRY_AFTER, refusal instanceof TooManyRepliesException ? "5" : "1")
                : reply;
    }

    @Error(global = true)
    HttpResponse<byte[]> failed(HttpRequest<?> request, IOException failure) {
        if (ClosedCollectionException.caused(failure)) {
            return Replies.closed(Failures.describe(failure));
        }
        LOG.info("{} {} failed", request.getMethodName(), request.getPath(), failure);
        return Replies.problem(HttpStatus.INTERNAL_SERVER_ERROR, Failures.describe(failure));
    }

    @Error(global = true)
    HttpResponse<byte[]> failedUnchecked(HttpRequest<?> request, UncheckedIOException failure) {
        return failed(request, requireNonNull(failure.getCause()));
    }

    /** Not by its status, which would also replace a memento's archived 404. */
    @Error(global = true, exception = NotFoundException.class)
    HttpResponse<byte[]> unknown() {
        return Replies.problem(HttpStatus.NOT_FOUND, "This service has no such route.");
    }
}
