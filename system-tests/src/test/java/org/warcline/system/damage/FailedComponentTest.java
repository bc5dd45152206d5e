package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.warc.fixture.Project;

/** A command that runs a pipeline of its own must not wait for a part of it that has failed. */
@Tag("slow")
class FailedComponentTest {
    private static final Path CRAWL = Project.SAMPLES.resolve("harbour-1.warc.gz");

    @Test
    void ingestFailsIfNoWorkerCanStart(@TempDir Path data) throws IOException {
        // No machine has the addresses for such a heap.
        Files.writeString(data.resolve("warcline.yml"), "convert.memory-limit: 900000 TB");

        assertThat(Run.forked("ingest", CRAWL, "--data", data).expect(1).err())
                .contains(
                        "Derivation keeps failing: a worker process could not start",
                        "convert.memory-limit",
                        "Nothing that was accepted is lost");

        new Server(data, "", "").collection("default").assertGivesBack(List.of(CRAWL));
    }

    @Test
    void ingestFailsIfAConsumerHasStoppedAndARebuildFinishesTheWork(@TempDir Path data) throws Exception {
        try (InProcess running = InProcess.serve(data);
                KafkaProducer<String, String> producer = new KafkaProducer<>(
                        Map.of("bootstrap.servers", running.server().kafka()),
                        new StringSerializer(),
                        new StringSerializer())) {
            producer.send(new ProducerRecord<>("warcline.verdicts", "key", "{\"formatVersion\":99}"))
                    .get();
        }

        assertThat(Run.forked("ingest", CRAWL, "--data", data, "--no-derive")
                        .expect(1)
                        .err())
                .contains("warcline.writer has stopped: ", "Nothing that was accepted is lost");

        assertThat(Run.forked("rebuild", "--data", data).ok().out()).contains("from 1 archive file");
        new Server(data, "", "").collection("default").assertWhole(List.of(CRAWL));
    }
}
