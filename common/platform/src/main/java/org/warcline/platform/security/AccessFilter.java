package org.warcline.platform.security;

import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.server.annotation.PreMatching;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.platform.errors.ErrorHandler;
import org.warcline.platform.errors.RetryLaterException;

/** Puts every request before {@link Access}, whether or not it has a route. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class AccessFilter {
    private final Access access;
    private final Archive archive;

    AccessFilter(Access access, Archive archive) {
        this.access = access;
        this.archive = archive;
    }

    @RequestFilter
    @PreMatching
    @ExecuteOn(TaskExecutors.BLOCKING)
    @Nullable
    HttpResponse<?> filter(HttpRequest<?> request) throws IOException {
        Access.Decision decision;
        try {
            decision = access.decide(
                    Access.Request.of(request.getMethodName(), request.getPath(), request.getHeaders()::get),
                    this::isPublic);
        } catch (ClosedCollectionException withPaths) {
            throw RetryLaterException.ofClosedCollection(
                    "The collection is closed until its operator has mended its damaged log.");
        }
        if (decision instanceof Access.Refused refused) {
            return ErrorHandler.reply(refused.status(), refused.message());
        }
        request.setAttribute(AccessLevel.ATTRIBUTE, ((Access.Granted) decision).clearance());
        return null;
    }

    private boolean isPublic(@Nullable String collection) throws IOException {
        return collection == null
                ? !AccessLevel.PUBLIC.collections(archive).isEmpty()
                : AccessLevel.PUBLIC.sees(archive.collection(collection));
    }
}
