package org.warcline.ingest.sync;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import org.warcline.api.collection.JobStatus;
import org.warcline.api.sync.SyncRequest;
import org.warcline.archive.Holdings;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;

/** Runs the sync command as a job. */
@Controller("/api/collections/{collection}/sync")
@ExecuteOn(TaskExecutors.BLOCKING)
final class SyncController {

    private final CollectionLookup collections;
    private final SyncService syncService;
    private final JobRunner jobs;

    SyncController(CollectionLookup collections, SyncService syncService, JobRunner jobs) {
        this.collections = collections;
        this.syncService = syncService;
        this.jobs = jobs;
    }

    /** Starts a job that harvests, mirrors or audits a ResourceSync or WASAPI source. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited(withBody = false)
    HttpResponse<JobStatus> sync(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body
                    @JsonAdvice(
                            "Send a JSON object with the flags mirror and audit, and a source with a url and perhaps credentials and hosts.")
                    SyncRequest command)
            throws IOException {
        Holdings holdings = collections.named(collection).asStored();
        return jobs.start(request, () -> syncService.run(holdings, command).result());
    }

    /** Tells how far a sync has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }
}
