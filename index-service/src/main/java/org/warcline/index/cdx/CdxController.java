package org.warcline.index.cdx;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.types.files.StreamedFile;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.Shards;
import org.warcline.service.http.Pipe;
import org.warcline.service.http.Replies;

/** Index lines. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
final class CdxController {
    private final Archive archive;
    private final Shards shards;

    CdxController(Archive archive, Shards shards) {
        this.archive = archive;
        this.shards = shards;
    }

    @Get(value = "/cdx/{collection}", produces = MediaType.ALL, headRoute = false)
    HttpResponse<StreamedFile> query(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        if (requireNonNullElse(request.getParameters().get("url"), "").isEmpty()) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, "The parameter url is missing.");
        }
        return list(request, collection);
    }

    /** The same, and without a URL the whole collection. */
    @Get(value = "/api/collections/{collection}/cdx", produces = MediaType.ALL, headRoute = false)
    HttpResponse<StreamedFile> list(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Map<String, String> parameters = new HashMap<>();
        request.getParameters().forEachValue(parameters::put);
        CdxQuery query;
        try {
            query = CdxQuery.parse(parameters);
        } catch (IllegalArgumentException e) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, e.getMessage());
        }
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        return Replies.stream(
                HttpStatus.OK, "text/plain; charset=utf-8", Pipe.from(out -> query.answer(index, out::write)), -1);
    }
}
