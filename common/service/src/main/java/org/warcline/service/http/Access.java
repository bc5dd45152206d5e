package org.warcline.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import io.micronaut.http.HttpStatus;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.warcline.service.settings.Settings;

/** Decides who may ask what. Empty tokens are not set. */
public record Access(String readToken, String writeToken) {

    /** The parts of a request that the decision rests on. */
    record Request(
            String method,
            String path,
            @Nullable String host,
            @Nullable String origin,
            @Nullable String fetchSite,
            @Nullable String fetchDestination,
            @Nullable String authorization) {
        static Request of(String method, String path, Function<String, @Nullable String> headers) {
            return new Request(
                    method,
                    path,
                    headers.apply("Host"),
                    headers.apply("Origin"),
                    headers.apply("Sec-Fetch-Site"),
                    headers.apply("Sec-Fetch-Dest"),
                    headers.apply("Authorization"));
        }

        boolean reads() {
            return method.equals("GET") || method.equals("HEAD");
        }
    }

    record Refusal(HttpStatus status, String message) {}

    Optional<Refusal> refusal(Request request) {
        if (request.path.equals("/health/liveness") || request.path.equals("/health/readiness")) {
            return Optional.empty();
        }
        if (isFromAnotherSite(request) && (writeToken.isEmpty() || !request.reads())) {
            return Optional.of(new Refusal(HttpStatus.FORBIDDEN, "Pages of other sites may not use this service."));
        }
        if (writeToken.isEmpty()) {
            // A foreign name that resolves to loopback is how a page gets around the check above.
            boolean local = request.host == null || Settings.isLoopback(withoutPort(request.host));
            return local
                    ? Optional.empty()
                    : Optional.of(new Refusal(
                            HttpStatus.FORBIDDEN,
                            "Without tokens, this service answers only to localhost and 127.0.0.1."));
        }
        String token = token(requireNonNullElse(request.authorization, ""));
        if (matches(token, writeToken) || (request.reads() && matches(token, readToken))) {
            return Optional.empty();
        }
        return Optional.of(
                matches(token, readToken)
                        ? new Refusal(HttpStatus.FORBIDDEN, "This needs the write token.")
                        : new Refusal(
                                HttpStatus.UNAUTHORIZED,
                                "The token is missing or wrong. Give it with --token or WARCLINE_TOKEN."));
    }

    private static String withoutPort(String host) {
        int colon = host.lastIndexOf(':');
        return colon > host.lastIndexOf(']') ? host.substring(0, colon) : host;
    }

    private static boolean isFromAnotherSite(Request request) {
        if (request.origin != null) {
            return !request.origin.replaceFirst("^https?://", "").equals(request.host);
        }
        // A person may follow a link from anywhere. The page that held it learns nothing from that.
        boolean followsLink = request.reads() && "document".equals(request.fetchDestination);
        return !followsLink && ("cross-site".equals(request.fetchSite) || "same-site".equals(request.fetchSite));
    }

    /** A Bearer token, or the password of Basic authentication. */
    private static String token(String authorization) {
        String[] parts = authorization.split(" +", 2);
        if (parts.length == 2 && Ascii.equalsIgnoreCase(parts[0], "Bearer")) {
            return parts[1];
        }
        try {
            String pair = parts.length == 2 && Ascii.equalsIgnoreCase(parts[0], "Basic")
                    ? new String(Base64.getDecoder().decode(parts[1]), UTF_8)
                    : "";
            return pair.substring(pair.indexOf(':') + 1);
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }

    private static boolean matches(String offered, String token) {
        return !token.isEmpty() && MessageDigest.isEqual(offered.getBytes(UTF_8), token.getBytes(UTF_8));
    }
}
