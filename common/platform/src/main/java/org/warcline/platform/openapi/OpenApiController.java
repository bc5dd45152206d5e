package org.warcline.platform.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import org.warcline.platform.rights.Rights;

/** Describes the routes of this process. */
@Controller("/openapi.json")
@ExecuteOn(TaskExecutors.BLOCKING)
final class OpenApiController {

    private final OpenApiDocument document;

    OpenApiController(OpenApiDocument document) {
        this.document = document;
    }

    @Get
    @Secured(Rights.DESCRIBE)
    JsonNode describe() {
        return document.json();
    }
}
