package org.warcline.index.catalog;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import org.warcline.api.submission.IndexedResult;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.http.Replies;

/** What the collections hold, and how far the pipeline has come with it. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class StatusController {
    private final Archive archive;
    private final StatusService statusService;

    StatusController(Archive archive, StatusService statusService) {
        this.archive = archive;
        this.statusService = statusService;
    }

    @Get("/status")
    HttpResponse<byte[]> status(@PathVariable String collection) throws IOException {
        return Replies.json(statusService.of(Replies.openOrClosed(archive, collection)));
    }

    @Get("/index")
    HttpResponse<byte[]> state(@PathVariable String collection) throws IOException {
        return Replies.json(statusService.indexState(Replies.named(archive, collection)));
    }

    @Get("/index/{id}")
    HttpResponse<byte[]> indexed(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        try {
            return Replies.json(new IndexedResult(statusService.isIndexed(holdings, Replies.receipt(holdings, id))));
        } catch (IndexUnavailableException notYet) {
            return Replies.json(new IndexedResult(false));
        }
    }

    @Get("/index/{id}/links")
    HttpResponse<byte[]> links(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        return Replies.json(statusService
                .links(holdings, Replies.receipt(holdings, id))
                .orElseThrow(() -> new IndexUnavailableException("it has yet to take in this submission")));
    }
}
