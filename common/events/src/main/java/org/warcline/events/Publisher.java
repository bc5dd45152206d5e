package org.warcline.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.Event;

/** Sends events. It needs no transactions, because every event may be sent twice. */
public final class Publisher {
    private final Bus bus;
    private final KafkaProducer<String, byte[]> producer;

    Publisher(Bus bus) {
        this.bus = bus;
        Map<String, Object> settings = bus.clientSettings();
        settings.putAll(producerSettings());
        settings.put("max.request.size", Channel.LARGEST_MESSAGE);
        this.producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
    }

    /**
     * One request at a time: a new partition may refuse the first batch and take the second, after which it refuses the
     * first as out of order until that times out, two minutes later.
     */
    public static Map<String, Object> producerSettings() {
        return Map.of(
                "max.in.flight.requests.per.connection",
                1,
                "batch.size",
                256 << 10,
                "linger.ms",
                100,
                "compression.type",
                "lz4",
                "buffer.memory",
                16 << 20);
    }

    /** Events that one thread sends and then waits for. */
    public Batch batch() {
        return new Batch();
    }

    public final class Batch {
        private final AtomicReference<@Nullable Exception> failure = new AtomicReference<>();

        private Batch() {}

        public <T extends Event> void send(Topic<T> topic, T event) throws IOException {
            send(new ProducerRecord<>(bus.topic(topic.channel()), event.key(), topic.encode(event)));
        }

        public void send(Channel channel, String key, byte[] message) throws IOException {
            send(new ProducerRecord<>(bus.topic(channel), key, message));
        }

        /**
         * Sets aside a message that cannot be taken, with the reason and its place in its headers. With those it might
         * be too large, so a long one goes in parts.
         */
        public void deadLetter(ConsumerRecord<String, byte[]> message, String reason) throws IOException {
            byte[] value = requireNonNullElse(message.value(), new byte[0]);
            int part = Channel.LARGEST_MESSAGE / 2;
            for (int start = 0; start == 0 || start < value.length; start += part) {
                ProducerRecord<String, byte[]> letter = new ProducerRecord<>(
                        bus.topic(Channel.DEAD_LETTERS),
                        null,
                        message.key(),
                        Arrays.copyOfRange(value, start, Math.min(value.length, start + part)),
                        message.headers());
                Map.of(
                                "reason",
                                reason,
                                "topic",
                                message.topic(),
                                "partition",
                                message.partition(),
                                "offset",
                                message.offset(),
                                "length",
                                value.length,
                                "start",
                                start)
                        .forEach((name, text) -> letter.headers()
                                .add("warcline-" + name, text.toString().getBytes(UTF_8)));
                send(letter);
            }
        }

        /** Sends a mark to every partition, once all that came before it is safe. */
        public <T extends Event> void broadcast(Topic<T> topic, T event) throws IOException {
            await();
            for (int partition = 0; partition < bus.partitions(topic.channel()); partition++) {
                send(new ProducerRecord<>(bus.topic(topic.channel()), partition, event.key(), topic.encode(event)));
            }
            await();
        }

        @SuppressWarnings("FutureReturnValueIgnored") // The callback hears of every failure.
        private void send(ProducerRecord<String, byte[]> record) throws IOException {
            producer.send(record, (sent, failed) -> {
                if (failed != null) {
                    failure.set(failed);
                }
            });
            check();
        }

        /** Returns once the broker has all that was sent. */
        public void await() throws IOException {
            producer.flush();
            check();
        }

        private void check() throws IOException {
            Exception failed = failure.get();
            if (failed != null) {
                throw bus.failure(failed);
            }
        }
    }

    void close() {
        producer.close(Duration.ZERO);
    }
}
