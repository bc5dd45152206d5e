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
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;

/** Puts every request before {@link Access}, whether or not it has a route. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
final class AccessFilter {
    private final Access access;

    AccessFilter(Settings settings) {
        this.access = new Access(settings.text(Setting.READ_TOKEN), settings.text(Setting.WRITE_TOKEN));
    }

    @RequestFilter
    @PreMatching
    @Nullable
    HttpResponse<?> filter(HttpRequest<?> request) {
        HttpHeaders headers = request.getHeaders();
        Access.Request asked = new Access.Request(
                request.getMethodName(),
                request.getPath(),
                headers.get(HttpHeaders.HOST),
                headers.get(HttpHeaders.ORIGIN),
                headers.get("Sec-Fetch-Site"),
                headers.get("Sec-Fetch-Dest"),
                headers.get(HttpHeaders.AUTHORIZATION));
        return access.refusal(asked).map(AccessFilter::reply).orElse(null);
    }

    private static HttpResponse<?> reply(Access.Refusal refusal) {
        MutableHttpResponse<byte[]> reply = Replies.problem(refusal.status(), refusal.message());
        return refusal.status() == HttpStatus.UNAUTHORIZED
                ? reply.header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Warcline\"")
                : reply;
    }
}
