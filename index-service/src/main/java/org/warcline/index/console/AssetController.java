package org.warcline.index.console;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** The console's styles and scripts. All come from the class path, and none from another host. */
@Controller("/assets")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AssetController {
    private static final Map<String, String> ASSETS = Map.of(
            "pico.css", "/META-INF/resources/webjars/picocss__pico/2.1.1/css/pico.cyan.min.css",
            "htmx.js", "/META-INF/resources/webjars/htmx.org/2.0.10/dist/htmx.min.js",
            "console.css", "console.css",
            "upload.js", "upload.js");

    @Get(value = "/{name:.+}", produces = MediaType.ALL)
    HttpResponse<byte[]> get(@PathVariable String name) throws IOException {
        String resource = ASSETS.get(name);
        if (resource == null) {
            throw new HttpStatusException(HttpStatus.NOT_FOUND, "The console has no such file.");
        }
        try (InputStream in = requireNonNull(AssetController.class.getResourceAsStream(resource), resource)) {
            return HttpResponse.ok(in.readAllBytes())
                    .contentType((name.endsWith(".css") ? "text/css" : "text/javascript") + "; charset=utf-8")
                    .header(HttpHeaders.CACHE_CONTROL, "private, max-age=3600");
        }
    }
}
