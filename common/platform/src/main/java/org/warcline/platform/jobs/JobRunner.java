package org.warcline.platform.jobs;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.primitives.Longs;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.events.run.Workers;
import org.warcline.platform.config.ProcessRole;

/**
 * Commands that outlast a request. Each leaves signs of life and its result in the archive, so that any replica can be
 * asked about it.
 */
@Singleton
public final class JobRunner {

    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration BEAT = Duration.ofSeconds(15);
    private static final Duration DEAD = Duration.ofMinutes(2);
    private static final Duration KEPT = Duration.ofDays(1);

    private final Cache<String, JobStatus> own =
            CacheBuilder.newBuilder().maximumSize(100).build();
    private final Workers threads = new Workers("job", 4);
    private final Workers clock = new Workers("job-clock", 1);
    private final Store shared;
    private final boolean hasReplicas;

    JobRunner(Store root, ProcessRole role) {
        this.shared = root.under(ArchiveLayout.JOBS);
        this.hasReplicas = role.services().size() == 1;
    }

    public HttpResponse<JobStatus> start(HttpRequest<?> request, Callable<?> work) throws IOException {
        JobStatus started = new JobStatus(UUID.randomUUID().toString(), "running", null, null);
        own.put(started.id(), started);
        if (hasReplicas) {
            beat(started.id());
        }
        threads.insist("run a job", 0, () -> {
            JobStatus ended = run(started.id(), work);
            own.put(ended.id(), ended);
            if (hasReplicas) {
                clock.insist(
                        "store the result of a job", 0, () -> shared.put(ended.id() + ".json", Json.document(ended)));
            }
        });
        return HttpResponse.<JobStatus>accepted()
                .body(started)
                .header(HttpHeaders.LOCATION, request.getPath() + "/" + started.id());
    }

    private static JobStatus run(String id, Callable<?> work) {
        try {
            return new JobStatus(id, "done", Json.MAPPER.valueToTree(work.call()), null);
        } catch (Exception | OutOfMemoryError e) {
            LOG.info("Job {} failed", id, e);
            return new JobStatus(id, "failed", null, Failures.describe(e));
        }
    }

    /** A sign of life is an empty file, named after its job and its time. */
    private void beat(String id) throws IOException {
        JobStatus job = own.getIfPresent(id);
        if (job == null || !job.state().equals("running")) {
            return;
        }
        List<String> earlier = shared.list("");
        String sign = id + "." + Instant.now().getEpochSecond();
        shared.put(sign, new byte[0]);
        for (String name : earlier) {
            if (!name.equals(sign)
                    && (signOf(id, name).isPresent()
                            || shared.isOlder(name, Instant.now().minus(KEPT)))) {
                shared.delete(name);
            }
        }
        clock.attemptLater(BEAT, "show that a job is alive", 0, () -> beat(id), () -> {});
    }

    private static Optional<Instant> signOf(String id, String name) {
        return Optional.ofNullable(name.startsWith(id + ".") ? Longs.tryParse(name.substring(id.length() + 1)) : null)
                .map(Instant::ofEpochSecond);
    }

    public JobStatus status(String id) throws IOException {
        JobStatus job = own.getIfPresent(id);
        if (job == null && hasReplicas && id.matches("[0-9a-f-]{36}")) {
            boolean alive = shared.list("").stream()
                    .flatMap(name -> signOf(id, name).stream())
                    .anyMatch(at -> at.plus(DEAD).isAfter(Instant.now()));
            job = Json.read(shared, id + ".json", JobStatus.class)
                    .orElse(alive ? new JobStatus(id, "running", null, null) : null);
        }
        if (job == null) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND, "There is no such job. If the service was restarted, start the job again.");
        }
        return job;
    }

    @PreDestroy
    void close() {
        threads.stop();
        clock.stop();
    }
}
