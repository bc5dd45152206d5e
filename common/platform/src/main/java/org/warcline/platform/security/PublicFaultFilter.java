package org.warcline.platform.security;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import org.warcline.api.http.ErrorReply;

/** Keeps the archive's paths out of the errors that visitors get. The service's log has them. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
public final class PublicFaultFilter {
    @ResponseFilter
    void hidePaths(HttpRequest<?> request, MutableHttpResponse<?> response) {
        if (response.code() == HttpStatus.INTERNAL_SERVER_ERROR.getCode()
                && response.body() instanceof ErrorReply error) {
            response.body(new ErrorReply(Caller.of(request).faultShown(error.message())));
        }
    }
}
