package org.warcline.dedupe.fixity;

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
import org.warcline.api.collection.VerifyRequest;
import org.warcline.archive.Holdings;
import org.warcline.archive.verify.VerifyConcerns;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;

/** Runs the verify command as a job. */
@Controller("/api/collections/{collection}/verify")
@ExecuteOn(TaskExecutors.BLOCKING)
final class VerifyController {

    private final CollectionLookup collections;
    private final JobRunner jobs;

    VerifyController(CollectionLookup collections, JobRunner jobs) {
        this.collections = collections;
        this.jobs = jobs;
    }

    /** Starts a job that checks the stored files, and repairs them if the request says so. The body may be left out. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    HttpResponse<JobStatus> verify(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body
                    @JsonAdvice(
                            "Send nothing, or a JSON object with the flag repair, or whose repairFrom has a url and perhaps credentials.")
                    VerifyRequest command)
            throws IOException {
        Holdings holdings = collections.openOrClosed(collection);
        return jobs.start(
                request, progress -> VerifyConcerns.recordIfWritable(holdings, command.run(holdings, progress)));
    }

    /** Tells how far a verification has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }
}
