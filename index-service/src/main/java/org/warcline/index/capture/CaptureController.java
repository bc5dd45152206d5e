package org.warcline.index.capture;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.types.files.StreamedFile;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.time.Instant;
import org.warcline.archive.Archive;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.Shards;
import org.warcline.service.http.Pipe;
import org.warcline.service.http.Replies;
import org.warcline.warc.record.WarcDate;

/** The body of one capture. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CaptureController {
    private static final String FAR_FUTURE = "9999";

    private final Archive archive;
    private final Shards shards;

    CaptureController(Archive archive, Shards shards) {
        this.archive = archive;
        this.shards = shards;
    }

    /** It is sent as a download, so that an archived page can never act as one of this service's. */
    @Get(value = "/get", produces = MediaType.ALL, headRoute = false)
    HttpResponse<StreamedFile> get(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        String url = request.getParameters().get("url");
        if (url == null) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, "The parameter url is missing.");
        }
        Instant time = WarcDate.moment(
                        requireNonNullElse(request.getParameters().get("at"), FAR_FUTURE))
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.BAD_REQUEST,
                        "The parameter at must be a time such as 20240305101500 or 2024-03-05."));
        boolean raw = "true".equals(request.getParameters().get("raw"));
        Bodies bodies = new Bodies(new CdxIndex(Replies.existing(archive, collection), shards));
        StoredRecord capture = bodies.nearest(url, time)
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.NOT_FOUND, "The collection \"" + collection + "\" has no capture of " + url + "."));
        try {
            return Replies.stream(
                            HttpStatus.OK,
                            MediaType.APPLICATION_OCTET_STREAM,
                            Pipe.from(out -> bodies.write(capture, raw, out)),
                            -1)
                    .header("Content-Security-Policy", "sandbox");
        } catch (IOException e) {
            if (e.getCause() instanceof Bodies.IncompleteException) {
                throw new HttpStatusException(HttpStatus.NOT_FOUND, e.getMessage());
            }
            throw e;
        }
    }
}
