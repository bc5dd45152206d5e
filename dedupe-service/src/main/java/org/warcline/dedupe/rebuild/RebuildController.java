package org.warcline.dedupe.rebuild;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.Holdings;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;

/** Runs the rebuild command as a job. */
@Controller("/api/collections/{collection}/rebuild")
@ExecuteOn(TaskExecutors.BLOCKING)
final class RebuildController {

    private final CollectionLookup collections;
    private final RebuildService rebuildService;
    private final JobRunner jobs;

    RebuildController(CollectionLookup collections, RebuildService rebuildService, JobRunner jobs) {
        this.collections = collections;
        this.rebuildService = rebuildService;
        this.jobs = jobs;
    }

    /** Starts a job that makes the collection's state again. For one that has left the archive, that empties the index. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    HttpResponse<JobStatus> rebuild(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = collections.withoutErasure(collections.named(collection));
        return jobs.start(request, progress -> rebuildService.rebuild(holdings, progress));
    }

    /** Tells how far a rebuild has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }
}
