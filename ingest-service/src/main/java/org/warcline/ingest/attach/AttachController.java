package org.warcline.ingest.attach;

import com.google.common.base.Ascii;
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
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.submission.SubmitResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.warc.framing.RefusedException;

/** Takes a crawl's logs, reports and configuration. */
@Controller("/api/collections/{collection}/attach")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AttachController {
    private final CollectionLookup collections;
    private final AttachmentService attachments;
    private final Backpressure backpressure;

    AttachController(CollectionLookup collections, AttachmentService attachments, Backpressure backpressure) {
        this.backpressure = backpressure;
        this.collections = collections;
        this.attachments = attachments;
    }

    /**
     * Stores a file as an attachment, which only curators may see. The reply comes when its bytes are durable.
     *
     * @param name the name of the file
     * @param submission the ID of the crawl that it belongs to. Without one, it belongs to the collection
     * @param body the file, whatever the Content-Type says
     */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.SUBMIT)
    @Audited(beforehand = false)
    HttpResponse<SubmitResult> attach(
            @PathVariable String collection,
            @QueryValue String name,
            @QueryValue @Nullable String submission,
            @Body @Nullable InputStream body)
            throws IOException {
        try (InputStream content = RequestBodies.orEmpty(body)) {
            Holdings holdings = collections.writable(collections.existing(collection));
            if (!name.equals(OfferedFile.nameIn(name))) {
                throw new InvalidParameterException("name", "must be a file name of up to 255 bytes, without folders");
            }
            String target = submission == null
                    ? Accepted.COLLECTION
                    : ReceiptLookup.require(holdings, Ascii.toLowerCase(submission))
                            .accepted()
                            .id();
            backpressure.refuseIfShort(holdings);
            SubmissionReceiver.Result result = attachments.attach(holdings.asStored(), target, name, content);
            return HttpResponse.<SubmitResult>status(result.known() ? HttpStatus.OK : HttpStatus.CREATED)
                    .body(new SubmitResult(
                            result.known(),
                            ReceiptLookup.require(holdings, result.submission().id()),
                            false,
                            null));
        } catch (RefusedException refusal) {
            throw new HttpStatusException(HttpStatus.UNPROCESSABLE_ENTITY, name + ": " + refusal.getMessage());
        }
    }
}
