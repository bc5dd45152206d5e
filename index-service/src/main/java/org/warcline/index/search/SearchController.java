package org.warcline.index.search;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;

/** Full-text search. */
@Controller("/api/search")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SearchController {
    private final SearchService search;

    SearchController(SearchService search) {
        this.search = search;
    }

    @Get
    HttpResponse<byte[]> find(HttpRequest<?> request) throws IOException {
        return Replies.json(search.find(SearchQuery.parse(Parameters.of(request)), AccessLevel.of(request)));
    }
}
