package org.warcline.ingest.adopt;

import com.google.common.base.Strings;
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
import java.util.List;
import org.warcline.api.adopt.AdoptRequest;
import org.warcline.api.collection.JobStatus;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.Holdings;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;

/** Runs the adopt command as a job. */
@Controller("/api/collections/{collection}/adopt")
@ExecuteOn(TaskExecutors.BLOCKING)
final class AdoptController {
    private final CollectionLookup collections;
    private final AdoptableFiles adoptable;
    private final AdoptionService adoptions;
    private final JobRunner jobs;
    private final UpgradeCheck upgrade;

    AdoptController(
            CollectionLookup collections,
            AdoptableFiles adoptable,
            AdoptionService adoptions,
            JobRunner jobs,
            UpgradeCheck upgrade) {
        this.collections = collections;
        this.adoptable = adoptable;
        this.adoptions = adoptions;
        this.jobs = jobs;
        this.upgrade = upgrade;
    }

    /** Starts a job that adopts up to 20,000 files, lists them, or records that adopted files have moved. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    HttpResponse<JobStatus> adopt(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body @JsonAdvice(AdoptRequest.ADVICE) AdoptRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.named(collection).asStored());
        if (command.paths().isEmpty()
                || (command.movedFrom() != null && command.paths().size() > 1)) {
            throw new InvalidParameterException("paths", "must have a path, and for a move only one");
        }
        List<String> locations = command.paths().stream()
                .map(path -> AdoptableFiles.normalized("paths", Strings.nullToEmpty(path)))
                .toList();
        locations.forEach(location -> adoptable.requireAllowed(collection, location));
        upgrade.require("Adopting files");
        if (command.movedFrom() != null) {
            String from = AdoptableFiles.normalized("movedFrom", command.movedFrom());
            return jobs.start(request, () -> new AdoptionMove(holdings, adoptable).run(from, locations.get(0)));
        }
        return jobs.start(request, progress -> adoptions.run(holdings, locations, command, progress));
    }

    /** Tells how far an adoption has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }
}
