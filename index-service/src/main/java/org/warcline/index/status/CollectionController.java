package org.warcline.index.status;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.service.api.Listed;
import org.warcline.service.http.Replies;

/** The collections and their settings. */
@Controller("/api/collections")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CollectionController {
    private static final int LARGEST_REQUEST = 16 << 10;

    private final Archive archive;

    CollectionController(Archive archive) {
        this.archive = archive;
    }

    @Get
    HttpResponse<byte[]> all() throws IOException {
        return Replies.json(Listed.all(archive));
    }

    @Get(uris = {"/{collection}", "/{collection}/collections"})
    HttpResponse<byte[]> one(@PathVariable String collection) throws IOException {
        return Replies.json(Listed.of(Replies.existing(archive, collection)));
    }

    /** The collection need not exist yet, so that its first submission can have its settings already. */
    @Post(
            uris = {"/{collection}", "/{collection}/collections"},
            consumes = MediaType.ALL)
    HttpResponse<byte[]> change(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.named(archive, collection);
        CollectionSettings.Change change = null;
        try {
            change = Json.MAPPER
                    .readerFor(CollectionSettings.Change.class)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(Replies.body(request, LARGEST_REQUEST));
        } catch (JsonProcessingException unreadable) {
            // It gets the same advice as a null.
        }
        if (change == null) {
            return Replies.problem(
                    HttpStatus.BAD_REQUEST,
                    "Send a JSON object with any of the texts title and licence, and the flags keepOriginals and derive.");
        }
        holdings.log().change(change);
        return Replies.json(Listed.of(holdings));
    }
}
