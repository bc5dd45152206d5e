package org.warcline.events.log;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.FeatureLevel;
import org.warcline.events.Topic;
import org.warcline.events.event.LogEvent;
import org.warcline.events.run.Workers;

/**
 * Reads the topic of the log from its end on, in no consumer group, because every process needs every event. Each time
 * that it has caught up, it renews the lease under which this process trusts what it has heard.
 */
final class LogEventReader implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LogEventReader.class);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LEVEL_CHECK = Duration.ofSeconds(2);

    private final Bus bus;
    private final HeardChanges heard;
    private final Consumer<LogEvent> listener;
    private final Workers thread = new Workers("log-reader", 1);

    LogEventReader(Bus bus, HeardChanges heard, Consumer<LogEvent> listener) {
        this.bus = bus;
        this.heard = heard;
        this.listener = listener;
    }

    void start() {
        thread.repeat(Duration.ZERO, LEVEL_CHECK, "read the notices of changes", () -> {
            try {
                read();
            } catch (IOException | KafkaException | NewerFormatException e) {
                // The archive is polled meanwhile, and the consumers of the pipeline report an outage.
                LOG.debug("The notices of changes cannot be read", e);
            } finally {
                heard.endLease();
            }
        });
    }

    private void read() throws IOException {
        bus.incarnation();
        TopicPartition partition = new TopicPartition(bus.topic(Channel.LOG), 0);
        Map<String, Object> settings = bus.clientSettings();
        // A fetch holds up the request for the end, which shares its connection.
        settings.putAll(
                Map.of("auto.offset.reset", "none", "allow.auto.create.topics", false, "fetch.max.wait.ms", 100));
        KafkaConsumer<String, byte[]> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer());
        try {
            consumer.assign(List.of(partition));
            consumer.seek(partition, end(consumer, partition));
            follow(consumer, partition);
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    /** Returns if the topic has lost events. */
    private void follow(KafkaConsumer<String, byte[]> consumer, TopicPartition partition) throws IOException {
        boolean allPublish = false;
        for (long nextCheck = System.nanoTime(); ; poll(consumer)) {
            if (System.nanoTime() - nextCheck >= 0) {
                allPublish = FeatureLevel.lowest(bus) >= FeatureLevel.LOG_EVENTS;
                nextCheck = System.nanoTime() + LEVEL_CHECK.toNanos();
            }
            long askedAt = System.nanoTime();
            long end = end(consumer, partition);
            if (end < consumer.position(partition)) {
                return;
            }
            while (consumer.position(partition) < end) {
                poll(consumer);
            }
            if (allPublish) {
                heard.renewLease(askedAt);
            } else {
                heard.endLease();
            }
        }
    }

    private static long end(KafkaConsumer<String, byte[]> consumer, TopicPartition partition) {
        return requireNonNull(consumer.endOffsets(List.of(partition), TIMEOUT).get(partition));
    }

    private void poll(KafkaConsumer<String, byte[]> consumer) {
        for (ConsumerRecord<String, byte[]> message : consumer.poll(POLL)) {
            LogEvent event = Topic.LOG_EVENTS.decode(message.value());
            if (event != null) {
                listener.accept(event);
            }
        }
    }

    @Override
    public void close() {
        thread.close();
    }
}
