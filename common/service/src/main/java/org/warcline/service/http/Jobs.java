package org.warcline.service.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;

/** Commands that outlast a request. They live in memory: each can be started again after a restart. */
@Singleton
public final class Jobs {
    /** @param state {@code running}, {@code done} with a result, or {@code failed} with a message */
    public record Job(
            String id,
            String state,
            @Nullable JsonNode result,
            @Nullable String message) {}

    private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);

    private final Cache<String, Job> jobs =
            CacheBuilder.newBuilder().maximumSize(100).build();
    private final ExecutorService threads = Executors.newFixedThreadPool(
            2,
            new ThreadFactoryBuilder()
                    .setNameFormat("warcline-job-%d")
                    .setDaemon(true)
                    .build());

    public HttpResponse<byte[]> start(HttpRequest<?> request, Callable<?> work) {
        String id = UUID.randomUUID().toString();
        Job started = new Job(id, "running", null, null);
        jobs.put(id, started);
        threads.execute(() -> jobs.put(id, run(id, work)));
        return Replies.json(HttpStatus.ACCEPTED, started).header(HttpHeaders.LOCATION, request.getPath() + "/" + id);
    }

    private static Job run(String id, Callable<?> work) {
        try {
            return new Job(id, "done", Json.MAPPER.valueToTree(work.call()), null);
        } catch (Exception | OutOfMemoryError e) {
            LOG.info("Job {} failed", id, e);
            return new Job(id, "failed", null, Failures.describe(e));
        }
    }

    public HttpResponse<byte[]> poll(String id) {
        Job job = jobs.getIfPresent(id);
        if (job == null) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND, "There is no such job. If the service was restarted, start the job again.");
        }
        return Replies.json(job);
    }

    @PreDestroy
    void close() {
        threads.shutdownNow();
    }
}
