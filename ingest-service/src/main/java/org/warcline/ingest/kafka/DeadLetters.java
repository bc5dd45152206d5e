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

/** Sets aside the messages from outside that cannot be read or are refused, so that their partitions can move on. */
@Singleton
public final class DeadLetters {
    private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);

    private final Bus bus;
    private final Metrics metrics;

    DeadLetters(Bus bus, Metrics metrics) {
        this.bus = bus;
        this.metrics = metrics;
    }

    /** Several messages that are refused together, and whose reason is logged once elsewhere. */
    public void addAll(List<ConsumerRecord<String, byte[]>> messages, String reason) throws IOException {
        Publisher.Batch letters = bus.publisher().batch();
        for (ConsumerRecord<String, byte[]> message : messages) {
            letters.deadLetter(message, reason);
        }
        letters.await();
        metrics.add(CounterName.DEAD_LETTER, messages.size());
    }

    public void add(ConsumerRecord<String, byte[]> message, String reason) throws IOException {
        Publisher.Batch letters = bus.publisher().batch();
        letters.deadLetter(message, reason);
        letters.await();
        metrics.add(CounterName.DEAD_LETTER, 1);
        LOG.warn(
                "Offset {} of {}-{} went to {}: {}",
                message.offset(),
                message.topic(),
                message.partition(),
                bus.topic(Channel.DEAD_LETTERS),
                reason);
    }
}
