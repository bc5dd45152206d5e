package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.cli.embedded.EmbeddedBroker;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class OldVolumeTest {
    private static final String CHANGELOG = "warcline.index-cdx-changelog";

    @Test
    void stateThatReturnsAfterKafkaHasDroppedItsDeletionsListsNoErasedUrl(@TempDir Path folder) throws Exception {
        Path data = folder.resolve("data");
        try (EmbeddedBroker broker =
                new EmbeddedBroker(folder.resolve("kafka"), Map.of("log.cleaner.backoff.ms", "100"))) {
            broker.start();
            Map<String, String> cluster =
                    Map.of("WARCLINE_KAFKA_BOOTSTRAP_SERVERS", broker.address(), "WARCLINE_KAFKA_PARTITIONS", "1");
            try (InProcess running = InProcess.serve(data, cluster)) {
                running.server()
                        .collection("news")
                        .ingest(page("kept") + page("secret"))
                        .ok();
            }
            Path oldVolume = Files.move(data.resolve("work"), folder.resolve("old"));

            try (InProcess running = InProcess.serve(data, cluster)) {
                Shelf shelf = running.server().collection("news");
                shelf.erase("http://example.org/secret");
                keepDeletionsBriefly(broker);
                // Kafka compacts only what newer messages have followed.
                Wait.until("the changelog has no trace of the URL", () -> {
                    shelf.ingest(page(UUID.randomUUID().toString())).ok();
                    return !changelogMentions(broker, "secret");
                });
            }
            Files.move(data.resolve("work"), folder.resolve("new"));
            Files.move(oldVolume, data.resolve("work"));

            try (InProcess running = InProcess.serve(data, cluster)) {
                assertThat(running.server().collection("news").run("cdx").ok().out())
                        .contains("/kept")
                        .doesNotContain("secret");
            }
        }
    }

    private static String page(String name) {
        return Octs.gzip(Rec.response("http://example.org/" + name, name));
    }

    private static void keepDeletionsBriefly(EmbeddedBroker broker) throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker.address()))) {
            List<AlterConfigOp> changes = Stream.of("delete.retention.ms", "segment.ms", "max.compaction.lag.ms")
                    .map(name -> new AlterConfigOp(new ConfigEntry(name, "1"), AlterConfigOp.OpType.SET))
                    .toList();
            admin.incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.TOPIC, CHANGELOG), changes))
                    .all()
                    .get();
        }
    }

    private static boolean changelogMentions(EmbeddedBroker broker, String word) {
        try (KafkaConsumer<String, String> consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", broker.address(), "auto.offset.reset", "earliest", "fetch.max.wait.ms", 10),
                new StringDeserializer(),
                new StringDeserializer())) {
            TopicPartition log = new TopicPartition(CHANGELOG, 0);
            consumer.assign(List.of(log));
            for (long end = consumer.endOffsets(List.of(log)).get(log); consumer.position(log) < end; ) {
                for (ConsumerRecord<String, String> message : consumer.poll(Duration.ofMillis(100))) {
                    if (message.key().contains(word)) {
                        return true;
                    }
                }
            }
            return false;
        }
    }
}
