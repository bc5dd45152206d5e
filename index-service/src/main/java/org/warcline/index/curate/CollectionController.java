package org.warcline.index.curate;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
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
import org.warcline.archive.log.CollectionSettings;
import org.warcline.platform.http.CollectionInfo;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;

/** The collections and their settings. */
@Controller("/api/collections")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CollectionController {

    private final Archive archive;

    CollectionController(Archive archive) {
        this.archive = archive;
    }

    @Get
    HttpResponse<byte[]> all(HttpRequest<?> request) throws IOException {
        return Replies.json(CollectionInfo.all(archive, AccessLevel.of(request)));
    }

    @Get(uris = {"/{collection}", "/{collection}/collections"})
    HttpResponse<byte[]> one(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        return Replies.json(CollectionInfo.of(Replies.existing(archive, collection), AccessLevel.of(request)));
    }

    /** The collection need not exist yet, so that its first submission can have its settings already. */
    @Post(
            uris = {"/{collection}", "/{collection}/collections"},
            consumes = MediaType.ALL)
    HttpResponse<byte[]> change(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.writable(Replies.named(archive, collection));
        holdings.log()
                .change(
                        Replies.read(
                                request,
                                CollectionSettings.Change.class,
                                "Send a JSON object with any of the texts title and licence, and the flags keepOriginals, derive and public."));
        holdings.currentRules();
        return Replies.json(CollectionInfo.of(holdings, AccessLevel.of(request)));
    }
}
