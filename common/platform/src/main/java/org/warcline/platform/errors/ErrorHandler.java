package org.warcline.platform.errors;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Error;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.exceptions.NotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.http.ErrorReply;
import org.warcline.archive.Failures;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.restore.NotRestorableException;
import org.warcline.archive.store.OfflineFileException;

/** Gives every error one shape: a status, and JSON with a message for a person. */
@Controller
public final class ErrorHandler {

    private static final Logger LOG = LoggerFactory.getLogger(ErrorHandler.class);

    /** For a route that must add headers to an error. Others throw an {@link HttpStatusException}. */
    public static MutableHttpResponse<ErrorReply> reply(HttpStatus status, String message) {
        MutableHttpResponse<ErrorReply> reply = HttpResponse.<ErrorReply>status(status)
                .contentType(MediaType.APPLICATION_JSON_TYPE)
                .body(new ErrorReply(message));
        return status == HttpStatus.UNAUTHORIZED
                ? reply.header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Warcline\"")
                : reply;
    }

    @Error(global = true)
    HttpResponse<ErrorReply> refused(HttpStatusException refusal) {
        MutableHttpResponse<ErrorReply> reply = reply(
                refusal.getStatus(),
                requireNonNullElse(refusal.getMessage(), refusal.getStatus().getReason()));
        long retrySeconds = refusal instanceof RetryLaterException later
                ? later.retryAfter().toSeconds()
                : 1;
        return refusal.getStatus() == HttpStatus.SERVICE_UNAVAILABLE || refusal instanceof RetryLaterException
                ? reply.header(HttpHeaders.RETRY_AFTER, Long.toString(retrySeconds))
                : reply;
    }

    @Error(global = true)
    HttpResponse<ErrorReply> failed(HttpRequest<?> request, IOException failure) {
        if (ClosedCollectionException.caused(failure)) {
            return refused(RetryLaterException.ofClosedCollection(Failures.describe(failure)));
        }
        if (NotRestorableException.caused(failure)) {
            return reply(HttpStatus.CONFLICT, Failures.describe(failure));
        }
        Optional<Throwable> offline = OfflineFileException.among(failure);
        if (offline.isPresent()) {
            return refused(new RetryLaterException(offline.get().getMessage() + ".", Duration.ofHours(12)));
        }
        LOG.info("{} {} failed", request.getMethodName(), request.getPath(), failure);
        return reply(HttpStatus.INTERNAL_SERVER_ERROR, Failures.describe(failure));
    }

    @Error(global = true)
    HttpResponse<ErrorReply> failedUnchecked(HttpRequest<?> request, UncheckedIOException failure) {
        return failed(request, requireNonNull(failure.getCause()));
    }

    /** Not by its status, which would also replace a memento's archived 404. */
    @Error(global = true, exception = NotFoundException.class)
    HttpResponse<ErrorReply> unknown() {
        return reply(HttpStatus.NOT_FOUND, "This service has no such route.");
    }
}
