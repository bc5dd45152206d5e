package org.warcline.service.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.server.annotation.PreMatching;
import org.jspecify.annotations.Nullable;

/** Puts every request before {@link Access}, whether or not it has a route. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
final class AccessFilter {
    private final Access access;

    AccessFilter(Access access) {
        this.access = access;
    }

    @RequestFilter
    @PreMatching
    @Nullable
    HttpResponse<?> filter(HttpRequest<?> request) {
        return access.refusal(Access.Request.of(request.getMethodName(), request.getPath(), request.getHeaders()::get))
                .map(AccessFilter::reply)
                .orElse(null);
    }

    private static HttpResponse<?> reply(Access.Refusal refusal) {
        MutableHttpResponse<byte[]> reply = Replies.problem(refusal.status(), refusal.message());
        return refusal.status() == HttpStatus.UNAUTHORIZED
                ? reply.header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Warcline\"")
                : reply;
    }
}
