package org.warcline.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.api.collection.JobStatus;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.fixture.TestClock;

class SharedJobsTest {

    private final TestClock clock = new TestClock();
    private final String id = UUID.randomUUID().toString();
    private SharedJobs jobs;

    @BeforeEach
    void open(@TempDir Path folder) {
        jobs = new SharedJobs(new FolderStore(folder).under("jobs"), clock);
    }

    @Test
    void aJobRunsForAsLongAsItsProcessShowsSignsOfLife() throws IOException {
        for (int minute = 0; minute < 5; minute++) {
            jobs.showAlive(id);
            clock.advance(Duration.ofMinutes(1));
            assertThat(jobs.find(id)).contains(JobStatus.running(id));
        }
        assertThat(jobs.store().list("")).hasSize(1);

        clock.advance(Duration.ofMinutes(2));
        assertThat(jobs.find(id)).isEmpty();
    }

    @Test
    void aResultIsKeptForADay() throws IOException {
        JobStatus failed = JobStatus.failed(id, "The disk is full.");
        jobs.storeResult(failed);

        clock.advance(Duration.ofHours(23));
        jobs.showAlive(UUID.randomUUID().toString());
        assertThat(jobs.find(id)).contains(failed);

        clock.advance(Duration.ofHours(2));
        jobs.showAlive(UUID.randomUUID().toString());
        assertThat(jobs.find(id)).isEmpty();
    }

    @Test
    void anIdIsNeverTakenForAPath() throws IOException {
        jobs.store().put("other/a.json", Json.document(JobStatus.running(id)));

        assertThat(jobs.find("other/a")).isEmpty();
    }
}
