package org.warcline.ingest.upload;

import com.google.common.base.Throwables;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import org.warcline.api.submission.SubmissionList;
import org.warcline.api.submission.SubmitResult;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.takedown.Withheld;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.security.AccessLevel;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** Files go in here, and come back out. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SubmissionController {
    private final Archive archive;
    private final SubmissionService submissionService;
    private final Backpressure backpressure;

    SubmissionController(Archive archive, SubmissionService submissionService, Backpressure backpressure) {
        this.archive = archive;
        this.submissionService = submissionService;
        this.backpressure = backpressure;
    }

    /** The body is the file, whatever its Content-Type says. */
    @Post(value = "/submissions", consumes = MediaType.ALL)
    HttpResponse<byte[]> submit(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.writable(Replies.named(archive, collection));
        Parameters parameters = Parameters.of(request);
        String name = parameters.required("name");
        OfferedFile offered = new OfferedFile(
                name,
                parameters.text("derive") == null || parameters.flag("derive"),
                null,
                parameters.value("checksum", Digest::typed, Digest.TYPED_FORM).orElse(null),
                false);
        SubmissionReceiver.Result result;
        try (InputStream content = ((ServerHttpRequest<?>) request).byteBody().toInputStream()) {
            Backpressure.Shortage shortage = backpressure.shortage(holdings).orElse(null);
            if (shortage != null) {
                return Replies.problem(HttpStatus.SERVICE_UNAVAILABLE, shortage.message())
                        .header(
                                HttpHeaders.RETRY_AFTER,
                                Long.toString(shortage.retryAfter().toSeconds()));
            }
            result = submissionService.submit(holdings, offered, content);
        } catch (RefusedException refusal) {
            submissionService.refuse(holdings, offered, Failures.describe(refusal));
            return Replies.problem(HttpStatus.UNPROCESSABLE_ENTITY, name + ": " + refusal.getMessage());
        } catch (IOException failure) {
            throw new IOException(
                    "%s: it was not accepted: %s. See that %s can be written to and has room, then submit the file again."
                            .formatted(
                                    name,
                                    Failures.describe(failure),
                                    Throwables.getCausalChain(failure).stream()
                                            .filter(WriteFailedException.class::isInstance)
                                            .map(cause -> ((WriteFailedException) cause).folder())
                                            .findFirst()
                                            .orElse(holdings.store().describe(""))),
                    failure);
        }
        Receipt receipt = Replies.receipt(holdings, result.submission().id());

        return Replies.json(
                        result.known() ? HttpStatus.OK : HttpStatus.CREATED, new SubmitResult(result.known(), receipt))
                .header(
                        HttpHeaders.LOCATION,
                        request.getPath() + "/" + result.submission().id());
    }

    @Get("/submissions")
    HttpResponse<byte[]> receipts(@PathVariable String collection) throws IOException {
        return Replies.json(SubmissionList.elements(ReceiptListing.of(Replies.openOrClosed(archive, collection))));
    }

    @Get("/submissions/{id}")
    HttpResponse<byte[]> receipt(@PathVariable String collection, @PathVariable String id) throws IOException {
        return Replies.json(Replies.receipt(Replies.existing(archive, collection), id));
    }

    @Get(value = "/restore/{id}", produces = MediaType.ALL, headRoute = false)
    HttpResponse<?> restore(HttpRequest<?> request, @PathVariable String collection, @PathVariable String id)
            throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        Receipt receipt = Replies.receipt(holdings, id);
        Accepted submission = receipt.accepted();
        if (!AccessLevel.of(request).includes(AccessLevel.MIRROR)
                && Withheld.of(holdings).touches(receipt)) {
            return Replies.problem(
                    HttpStatus.FORBIDDEN, "It holds a record that is blocked, so this needs the write token.");
        }
        return Replies.stream(
                HttpStatus.OK,
                MediaType.APPLICATION_OCTET_STREAM,
                ReplyPipe.from(ReplyLimits.Kind.DECODING, out -> new Restorer(holdings).write(submission, out)),
                -1);
    }
}
