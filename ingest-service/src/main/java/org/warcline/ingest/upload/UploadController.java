package org.warcline.ingest.upload;

import com.google.common.base.Throwables;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.SubmitResult;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.submission.TakedownPendingException;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** Takes uploads. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class UploadController {

    private final CollectionLookup collections;
    private final SubmissionService submissionService;
    private final Backpressure backpressure;

    UploadController(CollectionLookup collections, SubmissionService submissionService, Backpressure backpressure) {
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
}
