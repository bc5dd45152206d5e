package org.warcline.platform.security;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Who a route is for. One that is not named here needs a token, so a new route is private until it is added. */
sealed interface Exposure {
    /** Anybody may ask. */
    record Open() implements Exposure {}

    /** It needs no token if this collection is public. */
    record OfCollection(String name) implements Exposure {}

    /** It needs no token if any collection is public, and then shows only those. */
    record OfAll() implements Exposure {}

    record Needs(AccessLevel least) implements Exposure {}

    String NAME = "([a-z0-9_-]{1,64})";
    List<Pattern> OF_COLLECTION = Stream.of(
                    "/cdx/" + NAME,
                    "/(?:web|files|resourcesync|id)/" + NAME + "(?:/.*)?",
                    "/api/collections/" + NAME + "(?:/(?:collections|cdx|get|annotate|export|derived/.*))?",
                    "/console/" + NAME + "/(?:timeline|submissions/\\w+/records/\\d+)")
            .map(Pattern::compile)
            .toList();
    Pattern OF_ALL = Pattern.compile(
            "/|/search|/api/search|/api/collections|/assets/[\\w.]+|/\\.well-known/resourcesync|/wasapi/v1/webdata|/websub/hub");

    static Exposure of(String method, String path) {
        // A hub has no token. The end of its callback is a secret, which that route checks.
        if (path.startsWith("/websub/callback/")
                || path.equals("/health/liveness")
                || path.equals("/health/readiness")) {
            return new Open();
        }
        if (!reads(method, path)) {
            return new Needs(AccessLevel.WRITE);
        }
        for (Pattern route : OF_COLLECTION) {
            Matcher collection = route.matcher(path);
            if (collection.matches()) {
                return new OfCollection(collection.group(1));
            }
        }
        return OF_ALL.matcher(path).matches() ? new OfAll() : new Needs(AccessLevel.READ);
    }

    static boolean reads(String method, String path) {
        return method.equals("GET")
                || method.equals("HEAD")
                || path.equals("/websub/hub")
                || path.matches("/api/collections/[^/]+/export");
    }
}
