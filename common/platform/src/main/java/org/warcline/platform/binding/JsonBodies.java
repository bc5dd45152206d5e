package org.warcline.platform.binding;

import io.micronaut.http.HttpRequest;
import java.util.Optional;

/** Keeps the body that a route was given, for whatever handles its reply. */
public final class JsonBodies {
    private static final String ATTRIBUTE = JsonBodies.class.getName();

    private JsonBodies() {}

    static <T> T keep(HttpRequest<?> request, T body) {
        request.setAttribute(ATTRIBUTE, body);
        return body;
    }

    public static Optional<Object> of(HttpRequest<?> request) {
        return request.getAttribute(ATTRIBUTE);
    }
}
