package org.warcline.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.url.BaseUrl;

/**
 * Reads over HTTP from allowed places only, after redirects as well. What trying again would not mend is a
 * {@link RefusedException}.
 *
 * @param credentials a token, or {@code user:password}; empty for none. They go only to the trusted places
 */
public record HttpFetcher(
        AllowedUrls allowed, AllowedUrls trusted, String credentials, Map<String, String> alwaysSent) {
    private static final int MOST_REDIRECTS = 10;
    private static final HttpTransport HTTP = new HttpTransport(Duration.ofSeconds(10), Duration.ofSeconds(60));

    /** The server does not have it. */
    public static final class GoneException extends RefusedException {
        private static final long serialVersionUID = 1L;

        GoneException(URI url, int status) {
            super("%s is not there (status %s). Check the URL.".formatted(HttpUrl.shown(url), status));
        }
    }

    /** The server has answered, but could not give it now. */
    public static final class BusyException extends IOException {
        private static final long serialVersionUID = 1L;

        BusyException(String what) {
            super(what);
        }
    }

    public static HttpFetcher within(AllowedUrls allowed) {
        return new HttpFetcher(allowed, allowed, "", Map.of());
    }

    public HttpReply get(URI first, Map<String, String> headers) throws IOException {
        URI url = first;
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpReply reply = send(url, headers, null);
            if (reply.isSuccess()) {
                return reply;
            }
            reply.close();
            URI from = url;
            url = Optional.of(reply.header("location"))
                    .filter(location -> reply.status() / 100 == 3 && !location.isEmpty())
                    .flatMap(location -> HttpUrl.of(new BaseUrl(from.toString()).resolve(location)))
                    .orElseThrow(() -> failure(from, reply.status()));
        }
        throw new RefusedException(HttpUrl.shown(first) + " redirects in a circle. Check the URL.");
    }

    public static IOException failure(URI url, int status) {
        String what = "%s answered with status %s".formatted(HttpUrl.shown(url), status);
        if (status == 404 || status == 410) {
            return new GoneException(url, status);
        }
        return status >= 500 || status == 408 || status == 429
                ? new BusyException(what)
                : new RefusedException(what
                        + (status == 401 || status == 403 ? ". Check the token or the password." : ". Check the URL."));
    }

    /** One request, which is a POST if it has a body. It follows no redirect, and any status is a reply. */
    public HttpReply send(URI url, Map<String, String> headers, byte @Nullable [] body) throws IOException {
        allowed.require(url);
        Map<String, String> sent = new HashMap<>(alwaysSent);
        sent.putAll(headers);
        if (!credentials.isEmpty() && trusted.allow(url)) {
            sent.put(
                    "Authorization",
                    credentials.contains(":")
                            ? "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8))
                            : "Bearer " + credentials);
        }
        try {
            return body == null ? HTTP.get(url, sent) : HTTP.post(url, sent, body);
        } catch (IOException e) {
            throw new IOException("%s does not answer (%s)"
                    .formatted(HttpUrl.shown(url), Failures.describe(e).replace(url.toString(), "it")));
        }
    }

    @Override
    public String toString() {
        return allowed.toString();
    }
}
