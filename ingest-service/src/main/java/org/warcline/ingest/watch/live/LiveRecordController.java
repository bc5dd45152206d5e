package org.warcline.ingest.watch.live;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.warcline.archive.live.LiveTables;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;

/** Reads live captures for an index-service that runs apart, and so has no watched folders. */
@Controller("/internal/live")
@ExecuteOn(TaskExecutors.BLOCKING)
final class LiveRecordController {
    private final CollectionLookup collections;

    LiveRecordController(CollectionLookup collections) {
        this.collections = collections;
    }

    /** Gives the record at an offset of a file that a crawler is still writing, as a gzip member. Only index-service calls it. */
    @Get(value = "/{collection}/{file}/{offset}", produces = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    HttpResponse<StreamedBody> record(
            @PathVariable String collection,
            @PathVariable String file,
            @PathVariable long offset,
            @QueryValue String checksum)
            throws IOException {
        LiveTables tables = new LiveTables(collections.named(collection));
        return StreamedBody.reply(
                "application/gzip",
                ReplyPipe.from(ReplyLimits.Kind.DOWNLOAD, out -> {
                    try {
                        tables.feed(file, offset, checksum, out::write);
                    } catch (NoSuchFileException gone) {
                        throw new HttpStatusException(HttpStatus.NOT_FOUND, "There is no such live capture.");
                    }
                }),
                -1);
    }
}
