package org.warcline.ingest.kafka;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Publisher;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;

/**
 * Copies a producer's message that is unreadable or refused to the dead-letter topic, so that the messages behind it
 * are not held up.
 */
@Singleton
public final class DeadLetters {
    private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);

    private final Bus bus;
    private final Metrics metrics;

    public DeadLetters(Bus bus, Metrics metrics) {
        this.bus = bus;
        this.metrics = metrics;
    }

    /** Several messages that are refused together, and whose reason is logged once elsewhere. */
    public void addAll(List<ConsumerRecord<String, byte[]>> messages, String reason) throws IOException {
        Publisher.Batch batch = bus.publisher().batch();
        for (ConsumerRecord<String, byte[]> message : messages) {
            batch.deadLetter(message, reason);
        }
        batch.await();
        metrics.add(CounterName.DEAD_LETTER, messages.size());
    }

    public void add(ConsumerRecord<String, byte[]> message, String reason) throws IOException {
        addAll(List.of(message), reason);
        LOG.warn(
                "Offset {} of {}-{} went to {}: {}",
                message.offset(),
                message.topic(),
                message.partition(),
                bus.topic(Channel.DEAD_LETTERS),
                reason);
    }
}
