package org.warcline.ingest.upload;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.takedown.Withheld;
import org.warcline.ingest.submission.repair.ExactRepair;
import org.warcline.ingest.submission.repair.StoredFileCheck;
import org.warcline.platform.http.BlockedBytes;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.http.SubmissionPages;
import org.warcline.platform.http.SubmissionQuery;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;

/** Gives the receipts of submissions, and the submitted files themselves. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SubmissionController {

    private final CollectionLookup collections;
    private final SubmissionPages pages;

    SubmissionController(CollectionLookup collections, SubmissionPages pages) {
        this.collections = collections;
        this.pages = pages;
    }

    /** Lists the receipts, or a page of them. After them comes an object with the member "unreadable" for each one that is damaged. */
    @Get("/submissions")
    @Secured(Rights.READ_RECEIPTS)
    @ApiResponse(
            responseCode = "200",
            description = "The receipts.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            array = @ArraySchema(schema = @Schema(implementation = Receipt.class))))
    HttpResponse<?> receipts(@PathVariable String collection, @RequestBean SubmissionQuery query) throws IOException {
        Holdings holdings = collections.openOrClosed(collection);
        if (query.asksForPage()) {
            return pages.page(holdings, query);
        }
        Optional<MutableHttpResponse<StreamedBody>> streamed = pages.streamed(holdings);
        return streamed.isPresent() ? streamed.get() : query.reply(ReceiptListing.of(holdings), null);
    }

    /**
     * Gives the receipt of one submission. Its ID is the SHA-256 of the file.
     *
     * @param check also read its stored files, and answer 409 if submitting the file again might mend or add anything
     */
    @Get("/submissions/{id}")
    @Secured(Rights.READ_RECEIPTS)
    Receipt receipt(
            @PathVariable String collection, @PathVariable String id, @QueryValue(defaultValue = "false") boolean check)
            throws IOException {
        Holdings holdings = collections.existing(collection);
        Receipt receipt = ReceiptLookup.require(holdings, id);
        if (check
                && (receipt.released() == null
                        || ExactRepair.isWanted(holdings, receipt.accepted(), receipt.released())
                        || holdings.rules()
                                .takedowns()
                                .submissions()
                                .withdrawing()
                                .contains(id)
                        || !new StoredFileCheck(holdings, id).areProven())) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT, "Its stored files may be damaged or incomplete. Submit the file again.");
        }
        return receipt;
    }

    /**
     * Gives a submitted file back. Its receipt says whether it is exact, or has only the same content.
     *
     * @param recipes false to do without them when they are damaged, and get only the same content
     */
    @Get(value = "/restore/{id}", produces = MediaType.ALL, headRoute = false)
    @Secured(Rights.READ_LOG)
    HttpResponse<StreamedBody> restore(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String id,
            @QueryValue(defaultValue = "true") boolean recipes)
            throws IOException {
        Holdings holdings = collections.existing(collection);
        Receipt receipt = ReceiptLookup.require(holdings, id);
        Caller caller = Caller.of(request);
        if (caller.may(Rights.COPY, holdings) || caller.may(Rights.ADMINISTER, holdings)) {
            BlockedBytes.record(holdings, withheld -> withheld.touches(receipt));
        } else if (Withheld.of(holdings).touches(receipt)) {
            throw new HttpStatusException(
                    HttpStatus.FORBIDDEN,
                    "It holds a record that is blocked, so this needs the write token, or the role mirror or admin.");
        }
        return StreamedBody.reply(
                MediaType.APPLICATION_OCTET_STREAM,
                ReplyPipe.from(
                        ReplyLimits.Kind.DECODING,
                        out -> new Restorer(holdings).write(receipt.accepted(), out, recipes)),
                -1);
    }
}
