package org.warcline.index.signin;

import com.google.common.base.Strings;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.filter.ServerFilterPhase;
import org.warcline.api.http.ErrorReply;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.security.Sessions;

/** Gives a person at a browser the sign-in page, or a page that says why not, where a program gets JSON and a Basic challenge. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
final class BrowserRefusalFilter implements Ordered {

    /** The audit trail must see the refusal as it was. */
    @Override
    public int getOrder() {
        return ServerFilterPhase.FIRST.order();
    }

    @ResponseFilter
    MutableHttpResponse<?> adapt(HttpRequest<?> request, MutableHttpResponse<?> response) {
        if (!(response.body() instanceof ErrorReply error)) {
            return response;
        }
        HttpHeaders asked = request.getHeaders();
        // Java's HTTP client names text/html first too, but only a browser goes on like this.
        boolean opensPage =
                Strings.nullToEmpty(asked.get(HttpHeaders.ACCEPT)).startsWith("text/html,application/xhtml+xml");
        if (response.code() != HttpStatus.UNAUTHORIZED.getCode()) {
            return opensPage ? asPage(response, error) : response;
        }
        if (opensPage) {
            return SessionCookies.redirect(ReturnPath.signInFor(
                    request.getMethod() == HttpMethod.GET ? request.getUri().toASCIIString() : "/"));
        }
        // The challenge would make the browser ask for a password.
        if (asked.contains("Sec-Fetch-Site")
                || asked.contains("X-Requested-With")
                || request.getCookies().contains(Sessions.COOKIE)) {
            response.getHeaders().remove(HttpHeaders.WWW_AUTHENTICATE);
        }
        return response;
    }

    private static MutableHttpResponse<?> asPage(HttpResponse<?> response, ErrorReply error) {
        MutableHttpResponse<String> page = PageRenderer.problem(response.status(), error.message());
        response.getHeaders()
                .getAll(HttpHeaders.RETRY_AFTER)
                .forEach(seconds -> page.header(HttpHeaders.RETRY_AFTER, seconds));
        return page;
    }
}
