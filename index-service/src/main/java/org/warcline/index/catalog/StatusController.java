package org.warcline.index.catalog;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import org.warcline.api.collection.IndexState;
import org.warcline.api.submission.IndexedResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.status.Status;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.security.Roles;

/** Tells what a collection holds, and how far the pipeline has come with it. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class StatusController {

    private final CollectionLookup collections;
    private final StatusService statusService;

    StatusController(CollectionLookup collections, StatusService statusService) {
        this.collections = collections;
        this.statusService = statusService;
    }

    /** Gives the totals, the receipts, the formats and the lag of a collection. */
    @Get("/status")
    @Secured(Roles.READER)
    Status status(@PathVariable String collection) throws IOException {
        return statusService.of(collections.openOrClosed(collection));
    }

    /** Tells how far the index of a collection has come. */
    @Get("/index")
    @Secured(Roles.READER)
    IndexState indexState(@PathVariable String collection) throws IOException {
        return statusService.indexState(collections.named(collection));
    }

    /** Tells whether a submission is in the index. */
    @Get("/index/{id}")
    @Secured(Roles.READER)
    IndexedResult indexed(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = collections.existing(collection);
        try {
            return new IndexedResult(statusService.isIndexed(holdings, ReceiptLookup.require(holdings, id)));
        } catch (IndexUnavailableException notYet) {
            return new IndexedResult(false);
        }
    }

    /** Lists the revisits and segments of a submission that lead to records which the collection lacks. */
    @Get("/index/{id}/links")
    @Secured(Roles.READER)
    Findings links(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = collections.existing(collection);
        return statusService
                .links(holdings, ReceiptLookup.require(holdings, id))
                .orElseThrow(() -> new IndexUnavailableException("it has yet to take in this submission"));
    }
}
