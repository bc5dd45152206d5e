package org.warcline.index.catalog;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.IndexState;
import org.warcline.api.submission.IndexedResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Status;
import org.warcline.index.catalog.supersede.Supersessions;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.http.SubmissionQuery;
import org.warcline.platform.rights.Rights;

/** Tells what a collection holds, and how far the pipeline has come with it. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class StatusController {

    private final CollectionLookup collections;
    private final StatusService statusService;

    private final Supersessions supersessions;

    StatusController(CollectionLookup collections, StatusService statusService, Supersessions supersessions) {
        this.supersessions = supersessions;
        this.collections = collections;
        this.statusService = statusService;
    }

    /**
     * Gives the totals, the receipts, the formats and the lag of a collection.
     *
     * @param limit give the receipts of only so many of the latest submissions, from 0 to 1,000. The totals count all
     */
    @Get("/status")
    @Secured(Rights.READ_STATUS)
    @ApiResponse(
            responseCode = "200",
            description = "The status.",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Status.class)))
    HttpResponse<?> status(
            @PathVariable String collection,
            @QueryValue @Min(0) @Max(SubmissionQuery.LARGEST_PAGE) @Nullable Integer limit)
            throws IOException {
        Holdings holdings = collections.openOrClosed(collection);
        if (limit != null) {
            return HttpResponse.ok(statusService.latest(holdings, limit));
        }
        return CatalogSubmissionPages.fitsAPage(holdings)
                ? HttpResponse.ok(statusService.of(holdings))
                : statusService.streamed(holdings);
    }

    /** Tells how far the index of a collection has come. */
    @Get("/index")
    @Secured(Rights.READ_RECEIPTS)
    IndexState indexState(@PathVariable String collection) throws IOException {
        return statusService.indexState(collections.named(collection));
    }

    /** Tells whether a submission is in the index. Once it is also released, any file that it supersedes has left the index by then. */
    @Get("/index/{id}")
    @Secured(Rights.READ_RECEIPTS)
    IndexedResult indexed(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = collections.existing(collection);
        try {
            Receipt receipt = ReceiptLookup.require(holdings, id);
            boolean isIndexed = statusService.isIndexed(holdings, receipt);
            if (isIndexed && receipt.released() != null) {
                supersessions.settle(
                        holdings, receipt.accepted(), receipt.released().copy());
            }
            return new IndexedResult(isIndexed, isIndexed ? supersededBy(holdings, id) : null);
        } catch (IndexUnavailableException notYet) {
            return new IndexedResult(false, null);
        }
    }

    private static @Nullable List<String> supersededBy(Holdings holdings, String id) throws IOException {
        List<String> ids = holdings.rules().takedowns().submissions().predecessorsOf(id);
        return ids.isEmpty() ? null : ids;
    }

    /** Lists the revisits and segments of a submission that lead to records which the collection lacks. */
    @Get("/index/{id}/links")
    @Secured(Rights.READ_RECEIPTS)
    Findings links(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = collections.existing(collection);
        return statusService
                .brokenReferences(holdings, ReceiptLookup.require(holdings, id))
                .orElseThrow(() -> new IndexUnavailableException("it has yet to take in this submission"));
    }
}
