package org.warcline.ingest.upload;

import com.google.common.base.Throwables;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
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
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.SubmitResult;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.takedown.Withheld;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.submission.TakedownPendingException;
import org.warcline.ingest.submission.repair.ExactRepair;
import org.warcline.ingest.submission.repair.StoredFileCheck;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.RequestBodies;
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
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** Takes uploads, and gives their receipts and the files themselves back. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SubmissionController {

    private final CollectionLookup collections;
    private final SubmissionService submissionService;
    private final Backpressure backpressure;
    private final SubmissionPages pages;

    SubmissionController(
            CollectionLookup collections,
            SubmissionService submissionService,
            Backpressure backpressure,
            SubmissionPages pages) {
        this.pages = pages;
        this.collections = collections;
        this.submissionService = submissionService;
        this.backpressure = backpressure;
    }

    /**
     * Submits a WARC, ARC or WACZ file. The reply comes when its bytes are durable.
     *
     * @param name the name of the file, under which it is restored
     * @param derive whether to write conversion and metadata records for it
     * @param checksum what its bytes must have, such as sha256: and 64 hex digits
     * @param body the file, whatever the Content-Type says
     */
    @Post(value = "/submissions", consumes = MediaType.ALL)
    @Secured(Rights.SUBMIT)
    @Audited(beforehand = false)
    HttpResponse<SubmitResult> submit(
            HttpRequest<?> request,
            @PathVariable String collection,
            @QueryValue String name,
            @QueryValue(defaultValue = "true") boolean derive,
            @QueryValue @Schema(implementation = String.class) @Nullable Digest checksum,
            @Body @Nullable InputStream body)
            throws IOException {
        try (InputStream content = RequestBodies.orEmpty(body)) {
            Holdings holdings = collections.writable(collections.named(collection));
            SubmissionReceiver.Result result =
                    submit(holdings, new OfferedFile(name, derive, null, checksum, false), content);
            String id = result.submission().id();
            return HttpResponse.<SubmitResult>status(result.known() ? HttpStatus.OK : HttpStatus.CREATED)
                    .body(new SubmitResult(
                            result.known(),
                            result.known() ? ReceiptLookup.require(holdings, id) : Receipt.of(result.submission()),
                            result.created(),
                            result.resubmitted()))
                    .header(HttpHeaders.LOCATION, request.getPath() + "/" + id);
        }
    }

    private SubmissionReceiver.Result submit(Holdings holdings, OfferedFile offered, InputStream content)
            throws IOException {
        try {
            backpressure.refuseIfShort(holdings);
            return submissionService.submit(holdings, offered, content);
        } catch (RefusedException refusal) {
            submissionService.refuse(holdings, offered, Failures.describe(refusal));
            throw new HttpStatusException(
                    HttpStatus.UNPROCESSABLE_ENTITY, offered.name() + ": " + refusal.getMessage());
        } catch (TakedownPendingException wait) {
            throw new HttpStatusException(HttpStatus.CONFLICT, offered.name() + ": " + wait.getMessage() + ".");
        } catch (IOException failure) {
            throw new IOException(
                    "%s: it was not accepted: %s. See that %s can be written to and has room, then submit the file again."
                            .formatted(offered.name(), Failures.describe(failure), folderAtFault(holdings, failure)),
                    failure);
        }
    }

    private static String folderAtFault(Holdings holdings, IOException failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(WriteFailedException.class::isInstance)
                .map(cause -> ((WriteFailedException) cause).folder())
                .findFirst()
                .orElse(holdings.store().describe(""));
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
