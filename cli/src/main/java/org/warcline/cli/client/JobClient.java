package org.warcline.cli.client;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.json.Json;
import org.warcline.events.run.Task;

/** Starts the jobs of one collection, such as an erasure or a rebuild, and waits for their results. */
public record JobClient(ServerClient client, String path) {
    public <T> T run(String command, Class<T> result) throws IOException {
        return run(command, Map.of(), result);
    }

    public <T> T run(String command, Object request, Class<T> result) throws IOException {
        return run(command, request, result, () -> {});
    }

    /** Passes on what the job says of its progress. */
    public <T> T follow(String command, Object request, Class<T> result, Consumer<String> progress) throws IOException {
        return await(
                command,
                request,
                result,
                job -> Optional.ofNullable(job.progress()).ifPresent(progress));
    }

    /** @param whileRunning is run before each pause */
    public <T> T run(String command, Object request, Class<T> result, Task whileRunning) throws IOException {
        return await(command, request, result, job -> whileRunning.run());
    }

    private interface Watcher {
        void see(JobStatus running) throws IOException;
    }

    private <T> T await(String command, Object request, Class<T> result, Watcher watcher) throws IOException {
        JobStatus job = client.post(path + "/" + command, Json.compact(request), JobStatus.class);
        for (PollingDelay polling = new PollingDelay(); job.state().equals(JobStatus.RUNNING); ) {
            watcher.see(job);
            polling.pause();
            job = client.get(path + "/" + command + "/" + job.id(), JobStatus.class);
        }
        if (!job.state().equals(JobStatus.DONE)) {
            throw new IOException(job.message());
        }
        return Json.MAPPER.treeToValue(job.result(), result);
    }
}
