package org.warcline.index.search;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;

/** Answers full-text searches. */
@Controller("/api/search")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SearchController {

    private final SearchService search;

    SearchController(SearchService search) {
        this.search = search;
    }

    /** Finds the texts and annotations that have some words, with the captures that hold them. */
    @Get
    @Secured(Rights.READ)
    @OpenIfPublic
    SearchService.Results find(HttpRequest<?> request, @RequestBean SearchParameters parameters) throws IOException {
        UnknownParameters.refuse(request, SearchParameters.class);
        return search.find(SearchQuery.parse(parameters), Caller.of(request));
    }
}
