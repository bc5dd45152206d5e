package org.warcline.platform.jobs;

import com.google.common.primitives.Longs;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Store;

/** What a job leaves in the archive, so that any replica can be asked about it: signs of life, and then its result. */
record SharedJobs(Store store, Clock clock) {

    /** A job whose process has shown no sign of life for this long has died with it. */
    private static final Duration DEAD = Duration.ofMinutes(2);

    private static final Duration KEPT = Duration.ofDays(1);

    /** A sign of life is an empty file, named after its job and its time. This also clears away the files of old jobs. */
    void showAlive(String id) throws IOException {
        List<String> earlier = store.list("");
        String sign = id + "." + clock.instant().getEpochSecond();
        store.put(sign, new byte[0]);
        for (String name : earlier) {
            if (!name.equals(sign)
                    && (timeOfSign(id, name).isPresent()
                            || store.isOlder(name, clock.instant().minus(KEPT)))) {
                store.delete(name);
            }
        }
    }

    void storeResult(JobStatus ended) throws IOException {
        store.put(ended.id() + ".json", Json.document(ended));
    }

    /** Empty if there is no such job, or it has died. */
    Optional<JobStatus> find(String id) throws IOException {
        if (!id.matches("[0-9a-f-]{36}")) {
            return Optional.empty();
        }
        boolean alive = store.list("").stream()
                .flatMap(name -> timeOfSign(id, name).stream())
                .anyMatch(at -> at.plus(DEAD).isAfter(clock.instant()));
        return Json.read(store, id + ".json", JobStatus.class)
                .or(() -> alive ? Optional.of(JobStatus.running(id)) : Optional.empty());
    }

    private static Optional<Instant> timeOfSign(String id, String name) {
        return Optional.ofNullable(name.startsWith(id + ".") ? Longs.tryParse(name.substring(id.length() + 1)) : null)
                .map(Instant::ofEpochSecond);
    }
}
