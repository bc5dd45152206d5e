package org.warcline.ingest.announce;

import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.events.Bus;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.Event;

/** Sends events through the process's connection to Kafka. */
@Singleton
final class KafkaEventSender implements EventSender {
    private final Bus bus;

    KafkaEventSender(Bus bus) {
        this.bus = bus;
    }

    @Override
    public Batch batch() throws IOException {
        Publisher.Batch events = bus.publisher().batch();
        return new Batch() {
            @Override
            public <T extends Event> void send(Topic<T> topic, T event) throws IOException {
                events.send(topic, event);
            }

            @Override
            public void await() throws IOException {
                events.await();
            }
        };
    }
}
