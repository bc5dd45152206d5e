package org.warcline.ingest.kafka.captures;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.warcline.events.Bus;
import org.warcline.events.Channel;

/** Reads one collection's messages from a partition of warcline.captures again, apart from the group's consumer. */
record PartitionRereader(Bus bus, String collection, int partition) {
    private static final int CHUNK_BYTES = 8 << 20;
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** @param next the offset at which to go on */
    record Chunk(List<ConsumerRecord<String, byte[]>> messages, long next) {}

    /** As many of those between two offsets, both included, as are easily held in memory. */
    Chunk read(long first, long last) throws IOException {
        Map<String, Object> settings = bus.clientSettings();
        settings.putAll(Map.of(
                "enable.auto.commit",
                false,
                "isolation.level",
                "read_committed",
                "auto.offset.reset",
                "earliest",
                "fetch.max.wait.ms",
                100));
        TopicPartition source = new TopicPartition(bus.topic(Channel.CAPTURES), partition);
        List<ConsumerRecord<String, byte[]>> messages = new ArrayList<>();
        try (KafkaConsumer<String, byte[]> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer())) {
            consumer.assign(List.of(source));
            consumer.seek(source, first);
            Stopwatch waited = Stopwatch.createStarted();
            long bytes = 0;
            while (consumer.position(source) <= last
                    && bytes < CHUNK_BYTES
                    && waited.elapsed().compareTo(TIMEOUT) < 0) {
                for (ConsumerRecord<String, byte[]> message : consumer.poll(Duration.ofMillis(200))) {
                    if (message.offset() <= last
                            && CaptureMessage.collectionOf(message).equals(collection)) {
                        messages.add(message);
                        bytes += Math.max(0, message.serializedValueSize());
                    }
                }
            }
            long next = Math.min(consumer.position(source), last + 1);
            if (next == first) {
                throw new IOException("Kafka does not deliver offset %s of %s".formatted(first, source));
            }
            return new Chunk(messages, next);
        }
    }
}
