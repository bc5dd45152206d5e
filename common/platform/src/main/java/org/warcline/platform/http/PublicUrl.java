package org.warcline.platform.http;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.net.URI;
import org.warcline.platform.settings.Settings;

/** Tells what the links to this deployment begin with. */
@Singleton
public record PublicUrl(Settings settings) {

    public String of(HttpRequest<?> request) {
        String host = requireNonNullElse(request.getHeaders().get(HttpHeaders.HOST), "");
        return settings.publicUrl()
                .map(URI::toString)
                .orElseGet(() -> "http://" + (host.matches("[\\w.:\\[\\]-]+") ? host : "localhost"));
    }
}
