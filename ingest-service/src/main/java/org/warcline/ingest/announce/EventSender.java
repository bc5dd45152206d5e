package org.warcline.ingest.announce;

import java.io.IOException;
import org.warcline.events.Topic;
import org.warcline.events.event.Event;

/** Sends this service's events to Kafka. It is an interface so that the rules can be tested without a broker. */
public interface EventSender {
    /** Events that one thread sends and then waits for. */
    interface Batch {
        <T extends Event> void send(Topic<T> topic, T event) throws IOException;

        /** Returns once the broker has every event of the batch. */
        void await() throws IOException;
    }

    Batch batch() throws IOException;

    /** Returns once the broker has the event. */
    default <T extends Event> void send(Topic<T> topic, T event) throws IOException {
        Batch events = batch();
        events.send(topic, event);
        events.await();
    }
}
