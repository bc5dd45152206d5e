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
import java.io.IOException;
import org.warcline.api.collection.VerifyRequest;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.verify.VerifyConcerns;
import org.warcline.platform.http.Replies;
import org.warcline.platform.jobs.JobRunner;

/** The commands that go through a whole collection, as jobs. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class UpkeepController {
    private final Archive archive;
    private final RebuildService rebuildService;
    private final JobRunner jobs;

    UpkeepController(Archive archive, RebuildService rebuildService, JobRunner jobs) {
        this.archive = archive;
        this.rebuildService = rebuildService;
        this.jobs = jobs;
    }

    @Post(value = "/verify", consumes = MediaType.ALL)
    HttpResponse<byte[]> verify(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.openOrClosed(archive, collection);
        VerifyRequest command = Replies.read(
                request,
                VerifyRequest.class,
                "Send nothing, or a JSON object with the flag repair, or whose repairFrom has a url and perhaps credentials.");
        return jobs.start(request, () -> VerifyConcerns.recordIfWritable(holdings, command.run(holdings)));
    }

    /** A collection that has left the archive can be rebuilt too: that is what takes it out of the index. */
    @Post(value = "/rebuild", consumes = MediaType.ALL)
    HttpResponse<byte[]> rebuild(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.atRest(Replies.named(archive, collection));
        return jobs.start(request, () -> rebuildService.rebuild(holdings));
    }

    @Get(uris = {"/verify/{job}", "/rebuild/{job}"})
    HttpResponse<byte[]> poll(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.poll(job);
    }
}
