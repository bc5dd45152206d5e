package org.warcline.platform.security;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import java.util.Optional;
import org.warcline.api.http.HttpUrl;

/**
 * Decides whether a browser has been made to send a request by a page of another site. Without tokens such a page could
 * read everything, and with them it could write with the session or the password that the browser keeps.
 */
final class CrossSiteCheck {

    private CrossSiteCheck() {}

    /** Why the request is refused, if it is. */
    static Optional<String> refusal(HttpMethod method, HttpHeaders headers, boolean hasTokens) {
        boolean fetches = isFetch(method);
        if (isFromAnotherSite(headers, fetches) && !(hasTokens && fetches)) {
            return Optional.of("Pages of other sites may not use this service.");
        }
        // A foreign name that resolves to loopback is how a page gets around the check above.
        String host = headers.get(HttpHeaders.HOST);
        return hasTokens || host == null || HttpUrl.isLoopback(withoutPort(host))
                ? Optional.empty()
                : Optional.of("Without tokens, this service answers only to localhost and 127.0.0.1.");
    }

    /**
     * Every browser says where a form was sent from. A change with a session's cookie is refused if it does not say, or if
     * something on the way has removed that.
     */
    static Optional<String> refusalOfSession(HttpMethod method, HttpHeaders headers, boolean hasSession) {
        return !hasSession
                        || isFetch(method)
                        || headers.contains(HttpHeaders.ORIGIN)
                        || headers.contains("Sec-Fetch-Site")
                ? Optional.empty()
                : Optional.of(
                        "A change that is made with a session needs an Origin header. Programs should send a token instead.");
    }

    private static boolean isFetch(HttpMethod method) {
        return method == HttpMethod.GET || method == HttpMethod.HEAD;
    }

    private static boolean isFromAnotherSite(HttpHeaders headers, boolean fetches) {
        String origin = headers.get(HttpHeaders.ORIGIN);
        if (origin != null) {
            return !origin.replaceFirst("^https?://", "").equals(headers.get(HttpHeaders.HOST));
        }
        // A person may follow a link from anywhere. The page that held it learns nothing from that.
        boolean followsLink = fetches && "document".equals(headers.get("Sec-Fetch-Dest"));
        String site = headers.get("Sec-Fetch-Site");
        return !followsLink && ("cross-site".equals(site) || "same-site".equals(site));
    }

    private static String withoutPort(String host) {
        int colon = host.lastIndexOf(':');
        return colon > host.lastIndexOf(']') ? host.substring(0, colon) : host;
    }
}
