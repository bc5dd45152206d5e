package org.warcline.platform.jobs;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.events.run.Workers;
import org.warcline.platform.settings.loading.ProcessRole;

/** Runs the commands that outlast a request. The client gets an ID at once, and asks for the result by it. */
@Singleton
public final class JobRunner {

    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);

    private final Cache<String, JobStatus> own =
            CacheBuilder.newBuilder().maximumSize(100).build();
    private final Workers threads = new Workers("job", 4);

    /** Null where all services run in one process, which therefore has no replicas. */
    private final @Nullable SharedJobs shared;

    JobRunner(Store root, ProcessRole role, Clock clock) {
        this.shared = role.services().size() == 1 ? new SharedJobs(root.under(ArchiveLayout.JOBS), clock) : null;
    }

    /** Work that says how far it has come. */
    public interface Reporting {
        Object run(Consumer<String> progress) throws Exception;
    }

    public HttpResponse<JobStatus> start(HttpRequest<?> request, Callable<?> work) throws IOException {
        return start(request, progress -> work.call());
    }

    public HttpResponse<JobStatus> start(HttpRequest<?> request, Reporting work) throws IOException {
        JobStatus started = JobStatus.running(UUID.randomUUID().toString());
        if (shared != null) {
            shared.showAlive(started.id());
        }
        own.put(started.id(), started);
        threads.insist("run a job", 0, () -> finish(run(started.id(), work)));
        return HttpResponse.<JobStatus>accepted()
                .body(started)
                .header(HttpHeaders.LOCATION, request.getPath() + "/" + started.id());
    }

    public JobStatus status(String id) throws IOException {
        JobStatus job = own.getIfPresent(id);
        if (job == null && shared != null) {
            job = shared.find(id).orElse(null);
        }
        if (job == null) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND, "There is no such job. If the service was restarted, start the job again.");
        }
        return job;
    }

    private JobStatus run(String id, Reporting work) {
        try {
            Object result = work.run(progress -> own.put(id, JobStatus.running(id, progress)));
            return JobStatus.done(id, Json.MAPPER.valueToTree(result));
        } catch (Exception | OutOfMemoryError e) {
            LOG.info("Job {} failed", id, e);
            return JobStatus.failed(id, Failures.describe(e));
        }
    }

    private void finish(JobStatus ended) {
        own.put(ended.id(), ended);
        SharedJobs others = shared;
        if (others != null) {
            // The other lane has threads to spare when long jobs fill the one for small work.
            threads.insist("store the result of a job", Long.MAX_VALUE, () -> others.storeResult(ended));
        }
    }

    @Scheduled(initialDelay = "15s", fixedDelay = "15s")
    void showAlive() throws IOException {
        for (JobStatus job : own.asMap().values()) {
            if (shared != null && job.state().equals(JobStatus.RUNNING)) {
                shared.showAlive(job.id());
            }
        }
    }

    @PreDestroy
    void close() {
        threads.stop();
    }
}
