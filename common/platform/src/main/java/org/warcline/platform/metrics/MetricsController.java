package org.warcline.platform.metrics;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import org.warcline.platform.http.DocumentReply;

/** What Prometheus scrapes. */
@Controller("/prometheus")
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
