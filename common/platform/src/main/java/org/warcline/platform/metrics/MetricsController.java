package org.warcline.platform.metrics;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.security.Roles;

/** What Prometheus scrapes. */
@Controller("/prometheus")
@Secured(Roles.READER)
@ExecuteOn(TaskExecutors.BLOCKING)
final class MetricsController {
    private final Metrics metrics;

    MetricsController(Metrics metrics) {
        this.metrics = metrics;
    }

    @Get(produces = MediaType.ALL)
    HttpResponse<String> scrape() {
        return DocumentReply.of("text/plain; version=0.0.4; charset=utf-8", metrics.scrape());
    }
}
