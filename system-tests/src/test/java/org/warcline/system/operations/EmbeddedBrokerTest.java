package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class EmbeddedBrokerTest {
    private static final TopicPartition PARTITION = new TopicPartition("t", 0);
    private static final int PRODUCERS = 6;

    /** With this many producers that do nothing but commit, the kill finds some between the two phases of a commit. */
    @Test
    void transactionsThatWereBeingCommittedAtAKillDoNotStayOpen(@TempDir Path folder) throws Exception {
        List<KafkaProducer<String, String>> producers = new ArrayList<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        AtomicInteger commits = new AtomicInteger();
        try (Child broker = Child.java(BrokerMain.class, folder.resolve("kafka"))) {
            String address = broker.awaitOutput("Kafka is at (\\S+)");
            try (Admin admin = Admin.create(Map.of("bootstrap.servers", address))) {
                admin.createTopics(List.of(new NewTopic(PARTITION.topic(), 1, (short) 1)))
                        .all()
                        .get();
            }
            for (int i = 0; i < PRODUCERS; i++) {
                KafkaProducer<String, String> producer = new KafkaProducer<>(
                        Map.of("bootstrap.servers", address, "transactional.id", "p" + i, "linger.ms", 0),
                        new StringSerializer(),
                        new StringSerializer());
                producers.add(producer);
                threads.execute(() -> commitUntilStopped(producer, commits));
            }
            Wait.until("many have committed", () -> commits.get() > 300);
        } finally {
            threads.shutdownNow();
            producers.forEach(producer -> producer.close(Duration.ZERO));
        }

        try (Child broker = Child.java(BrokerMain.class, folder.resolve("kafka"));
                Admin admin = Admin.create(Map.of("bootstrap.servers", broker.awaitOutput("Kafka is at (\\S+)")))) {
            admin.fenceProducers(
                            IntStream.range(0, PRODUCERS).mapToObj(i -> "p" + i).toList())
                    .all()
                    .get();

            Wait.until(
                    "no transaction is open",
                    () -> end(admin, IsolationLevel.READ_COMMITTED) == end(admin, IsolationLevel.READ_UNCOMMITTED));
            assertThat(end(admin, IsolationLevel.READ_COMMITTED)).isGreaterThan(600);
        }
    }

    /** Its controller has then no metadata at all when it begins to listen. */
    @Test
    void aBrokerThatWasKilledBeforeItsFirstStartWasOverStartsAgain(@TempDir Path folder) throws IOException {
        try (Child first = Child.java(BrokerMain.class, folder.resolve("kafka"))) {
            Wait.until(
                    "it is formatted", () -> Files.exists(folder.resolve("kafka/meta.properties")) && first.isAlive());
        }

        try (Child again = Child.java(BrokerMain.class, folder.resolve("kafka"))) {
            assertThat(again.awaitOutput("Kafka is at (\\S+)")).startsWith("127.0.0.1:");
        }
    }

    private static void commitUntilStopped(KafkaProducer<String, String> producer, AtomicInteger commits) {
        try {
            producer.initTransactions();
            while (true) {
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(PARTITION.topic(), "event")).get();
                producer.commitTransaction();
                commits.incrementAndGet();
            }
        } catch (InterruptedException | ExecutionException | RuntimeException stopped) {
            // The broker has been killed.
        }
    }

    private static long end(Admin admin, IsolationLevel isolation) throws Exception {
        return admin.listOffsets(Map.of(PARTITION, OffsetSpec.latest()), new ListOffsetsOptions(isolation))
                .partitionResult(PARTITION)
                .get()
                .offset();
    }
}
