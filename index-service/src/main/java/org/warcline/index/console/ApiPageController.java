package org.warcline.index.console;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.util.Map;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.openapi.OpenApiDocument;
import org.warcline.platform.rights.Rights;

/** Serves the console's page about the HTTP routes. */
@Controller("/api-docs")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ApiPageController {

    private final OpenApiDocument document;

    ApiPageController(OpenApiDocument document) {
        this.document = document;
    }

    /** The page that lists these routes. */
    @Get(produces = MediaType.ALL)
    @Secured(Rights.DESCRIBE)
    HttpResponse<String> page() {
        return PageRenderer.render("api", () -> Map.of("page", ApiPage.of(document.json())));
    }
}
