package org.warcline.convert.derive;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import org.warcline.api.collection.DeriveResult;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.Holdings;
import org.warcline.convert.policy.PolicyReloader;
import org.warcline.events.Bus;
import org.warcline.events.announce.Announcements;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.settings.loading.SettingsException;

/** Runs the derive command as a job. */
@Controller("/api/collections/{collection}/derive")
@ExecuteOn(TaskExecutors.BLOCKING)
final class DeriveController {

    private static final long LONG_LOG = 1000;

    private final CollectionLookup collections;
    private final Bus bus;
    private final PolicyReloader policyReloader;
    private final JobRunner jobs;

    DeriveController(CollectionLookup collections, Bus bus, PolicyReloader policyReloader, JobRunner jobs) {
        this.collections = collections;
        this.bus = bus;
        this.policyReloader = policyReloader;
        this.jobs = jobs;
    }

    /** Starts a job that asks for the conversion policy to be applied to what lacks it. The replicas share that work. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    HttpResponse<JobStatus> derive(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = collections.withoutErasure(collections.writable(collections.existing(collection)));
        try {
            String policy = policyReloader.current().version();
            return jobs.start(request, () -> ask(holdings, policy));
        } catch (SettingsException e) {
            throw new HttpStatusException(HttpStatus.CONFLICT, String.valueOf(e.getMessage()));
        }
    }

    /** Tells how far that job has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }

    private DeriveResult ask(Holdings holdings, String policy) throws IOException {
        return new DeriveResult(
                policy,
                new RoundRequests(
                                holdings,
                                policy,
                                LONG_LOG,
                                submission -> new Announcements(bus).released(holdings, submission))
                        .ask());
    }
}
