package org.warcline.index.console.curator;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.warcline.api.collection.JobStatus;
import org.warcline.api.takedown.ErasurePreview;
import org.warcline.api.takedown.WithdrawResult;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;

/** Serves the pages on which an erasure or a withdrawal is previewed and confirmed, and the results of their jobs. */
@Controller("/console/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class RemovalController {
    private final CollectionLookup collections;
    private final JobRunner jobs;

    RemovalController(CollectionLookup collections, JobRunner jobs) {
        this.collections = collections;
        this.jobs = jobs;
    }

    /** The page on which captures are erased. */
    @Get("/erase")
    @Secured(Rights.ADMINISTER)
    HttpResponse<String> erase(@PathVariable String collection) {
        return PageRenderer.render(
                "erase", () -> Map.of("collection", collection, "unfinished", unfinished(collection, Takedown.ERASE)));
    }

    /**
     * The page on which a submission is withdrawn.
     *
     * @param submission its ID
     */
    @Get("/withdraw")
    @Secured(Rights.ADMINISTER)
    HttpResponse<String> withdraw(@PathVariable String collection, @QueryValue String submission) {
        return PageRenderer.render(
                "withdraw",
                () -> Map.of(
                        "collection",
                        collection,
                        "id",
                        submission,
                        // The page refreshes itself, and must outlast the submission.
                        "name",
                        Receipts.isId(submission)
                                ? collections
                                        .existing(collection)
                                        .receipts()
                                        .accepted(submission)
                                        .map(Accepted::name)
                                        .orElse("")
                                : "",
                        "unfinished",
                        unfinished(collection, Takedown.WITHDRAW)));
    }

    private List<Order> unfinished(String collection, String action) throws IOException {
        return collections.existing(collection).currentRules().takedowns().unfinished(action);
    }

    /** The part of that page which tells what an erasure would remove, or has been ordered to. */
    @Get("/erase/{job}")
    @Secured(Rights.ADMINISTER)
    HttpResponse<String> erasure(@PathVariable String collection, @PathVariable String job) throws IOException {
        return result(jobs.status(job), "part/erasure", ErasurePreview.class);
    }

    /** The part of that page which tells what a withdrawal would do, or has been ordered to. */
    @Get("/withdraw/{job}")
    @Secured(Rights.ADMINISTER)
    HttpResponse<String> withdrawal(@PathVariable String collection, @PathVariable String job) throws IOException {
        return result(jobs.status(job), "part/withdrawal", WithdrawResult.class);
    }

    /** The status is 202 while the job is running. */
    private static HttpResponse<String> result(JobStatus job, String template, Class<?> type) {
        if (job.message() != null) {
            throw new HttpStatusException(HttpStatus.UNPROCESSABLE_ENTITY, job.message());
        }
        return job.result() == null
                ? DocumentReply.of(DocumentReply.TEXT, "Working…").status(HttpStatus.ACCEPTED)
                : PageRenderer.render(template, () -> Map.of("result", Json.MAPPER.treeToValue(job.result(), type)));
    }
}
