package org.warcline.index.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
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
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import java.io.IOException;
import java.util.Map;

/** Serves the console's styles and scripts. All come from the class path, and none from another host. */
@Controller("/assets")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AssetController {

    private static final Map<String, String> ASSETS = Map.of(
            "pico.css", "/META-INF/resources/webjars/picocss__pico/2.1.1/css/pico.cyan.min.css",
            "console.css", "console.css",
            "forms.js", "forms.js",
            "live.js", "live.js",
            "upload.js", "upload.js",
            "view.js", "view.js");

    /** Gives a style sheet or a script of the console. */
    @Get(value = "/{name:.+}", produces = MediaType.ALL)
    @Secured(SecurityRule.IS_ANONYMOUS)
    HttpResponse<String> get(@PathVariable String name) throws IOException {
        String resource = ASSETS.get(name);
        if (resource == null) {
            throw new HttpStatusException(HttpStatus.NOT_FOUND, "The console has no such file.");
        }
        return HttpResponse.ok(Resources.toString(Resources.getResource(AssetController.class, resource), UTF_8))
                .contentType((name.endsWith(".css") ? "text/css" : "text/javascript") + "; charset=utf-8")
                .header(HttpHeaders.CACHE_CONTROL, "private, max-age=3600");
    }
}
