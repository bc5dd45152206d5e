package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.status.Concerns;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A batch that one collection refuses does not stop the partition. Nothing else is wrong with this deployment. */
class RefusedBatchTest {
    private int seed;

    private Rec page() {
        return Rec.response("http://example.org/" + ++seed, payload(seed, 1000));
    }

    @Test
    void aRefusedBatchGoesToTheDeadLettersWhole(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            Server server = deployment.start("""
                    kafka.partitions: 1
                    captures: {batch-size: 1 kB, batch-age: 0.2 s}
                    """);
            server.collection("source").ingest(gzip(page())).ok();
            Shelf mirror = server.collection("mirror");
            mirror.run("sync", server.url() + "/resourcesync/source/capabilitylist.xml", "--mirror")
                    .ok();
            String[] refused = Stream.generate(() -> plain(page())).limit(4).toArray(String[]::new);

            deployment.publish("captures", "mirror", refused);
            deployment.publish("captures", "beside", plain(page()));

            server.collection("beside").awaitCaptures(1);
            for (String message : List.of(refused[0], refused[3])) {
                assertThat(deployment.await("dead-letters", letter -> letter.startsWith(message + "\n")))
                        .contains("warcline-reason: the collection is a mirror");
            }
            Wait.until(
                    "the mirror lists the refusal",
                    () -> new Concerns(mirror.holdings())
                            .all().stream()
                                    .anyMatch(concern -> concern.kind().equals("refused")
                                            && (concern.subject() + concern.cause()).contains("dead-letters")));
        }
    }
}
