package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import io.micronaut.http.HttpStatus;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.HttpUrl;
import org.warcline.platform.settings.Settings;

/** Decides who may ask what. A token that is absent from the map is not set. */
public record Access(Map<AccessLevel, String> tokens) {
    /** The parts of a request that the decision rests on. */
    public record Request(
            String method,
            String path,
            @Nullable String host,
            @Nullable String origin,
            @Nullable String fetchSite,
            @Nullable String fetchDestination,
            @Nullable String authorization) {
        public static Request of(String method, String path, Function<String, @Nullable String> headers) {
            return new Request(
                    method,
                    path,
                    headers.apply("Host"),
                    headers.apply("Origin"),
                    headers.apply("Sec-Fetch-Site"),
                    headers.apply("Sec-Fetch-Dest"),
                    headers.apply("Authorization"));
        }

        boolean fetches() {
            return method.equals("GET") || method.equals("HEAD");
        }
    }

    /** Tells whether a collection is public, or for null whether any is. */
    public interface Publicity {
        boolean isPublic(@Nullable String collection) throws IOException;
    }

    public sealed interface Decision {}

    public record Granted(AccessLevel clearance) implements Decision {}

    record Refused(HttpStatus status, String message) implements Decision {}

    public static Access of(Settings settings) {
        Map<AccessLevel, String> tokens = Map.of(
                AccessLevel.READ,
                settings.tokens().read().text(),
                AccessLevel.MIRROR,
                settings.tokens().mirror().text(),
                AccessLevel.WRITE,
                settings.tokens().write().text());
        return new Access(Map.copyOf(Maps.filterValues(tokens, token -> !token.isEmpty())));
    }

    public Decision decide(Request request, Publicity publicity) throws IOException {
        Exposure exposure = Exposure.of(request.method, request.path);
        if (exposure instanceof Exposure.Open) {
            return new Granted(AccessLevel.PUBLIC);
        }
        if (isFromAnotherSite(request) && (tokens.isEmpty() || !request.fetches())) {
            return new Refused(HttpStatus.FORBIDDEN, "Pages of other sites may not use this service.");
        }
        if (tokens.isEmpty()) {
            // A foreign name that resolves to loopback is how a page gets around the check above.
            return request.host == null || HttpUrl.isLoopback(withoutPort(request.host))
                    ? new Granted(AccessLevel.LOCAL)
                    : new Refused(
                            HttpStatus.FORBIDDEN,
                            "Without tokens, this service answers only to localhost and 127.0.0.1.");
        }
        AccessLevel shown = request.authorization != null
                ? clearance(token(request.authorization))
                : isPublic(exposure, publicity) ? AccessLevel.PUBLIC : null;
        if (shown == null) {
            return new Refused(
                    HttpStatus.UNAUTHORIZED, "The token is missing or wrong. Give it with --token or WARCLINE_TOKEN.");
        }
        return exposure instanceof Exposure.Needs needs && !shown.includes(needs.least())
                ? new Refused(HttpStatus.FORBIDDEN, "This needs the write token.")
                : new Granted(shown);
    }

    private static boolean isPublic(Exposure exposure, Publicity publicity) throws IOException {
        return exposure instanceof Exposure.OfCollection collection
                ? publicity.isPublic(collection.name())
                : exposure instanceof Exposure.OfAll && publicity.isPublic(null);
    }

    private @Nullable AccessLevel clearance(String offered) {
        return tokens.entrySet().stream()
                .filter(token -> MessageDigest.isEqual(
                        offered.getBytes(UTF_8), token.getValue().getBytes(UTF_8)))
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder())
                .orElse(null);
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
        boolean followsLink = request.fetches() && "document".equals(request.fetchDestination);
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

    @Override
    public String toString() {
        return "tokens for " + tokens.keySet();
    }
}
