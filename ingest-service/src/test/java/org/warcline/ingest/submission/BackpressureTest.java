package org.warcline.ingest.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.warc.fixture.Rec;

class BackpressureTest {
    @TempDir
    Path root;

    private TestIngest ingest;

    @AfterEach
    void stop() {
        ingest.close();
    }

    @Test
    void aFullBacklogStopsOnlyItsOwnCollectionAndNeedsNoPerson() throws IOException {
        ingest = new TestIngest(root, "ingest.max-backlog: 1");
        ingest.submit(ingest.holdings, gzip(Rec.warcinfo()));
        assertThatThrownBy(() -> ingest.backpressure.requireCapacity(ingest.holdings))
                .hasMessageContaining("ingest.max-backlog")
                .matches(failure -> !Backpressure.needsPerson(failure));
        assertThat(ingest.backpressure.shortage(ingest.archive.collection("other")))
                .isEmpty();
    }

    @Test
    void aFullDiskNeedsAPerson() throws IOException {
        ingest = new TestIngest(root, "ingest.min-free-space: 900000 GB");
        assertThatThrownBy(() -> ingest.backpressure.requireCapacity(ingest.holdings))
                .hasMessageContaining("ingest.min-free-space")
                .matches(Backpressure::needsPerson);
        assertThat(ingest.backpressure.shortage(ingest.holdings).orElseThrow().retryAfter())
                .hasMinutes(5);
    }
}
