package org.warcline.events.log;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.warcline.events.Bus;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.LogEvent;
import org.warcline.events.run.Workers;

/** Publishes events in the background, so that a file can be accepted and a block stored while Kafka is down. */
final class LogEventSender implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** The events that came while the batch before them was on its way. */
    private record Batch(Set<LogEvent> events, CountDownLatch sent) {}

    private final Bus bus;
    private final Workers thread = new Workers("log-events", 1);
    private @Nullable Batch filling;
    private volatile CountDownLatch latest = new CountDownLatch(0);
    private volatile CountDownLatch overdue = new CountDownLatch(0);

    LogEventSender(Bus bus) {
        this.bus = bus;
    }

    synchronized CountDownLatch send(LogEvent event) {
        Batch batch = filling;
        if (batch == null) {
            Batch begun = new Batch(new LinkedHashSet<>(), new CountDownLatch(1));
            batch = begun;
            filling = begun;
            latest = begun.sent;
            thread.insist("announce changes to the other services", 0, () -> publish(begun));
        }
        batch.events.add(event);
        return batch.sent;
    }

    /** Returns whether the broker has the event. Once it has been too slow, no caller waits until it is back. */
    boolean sendAndWait(LogEvent event) {
        return await(send(event));
    }

    private boolean await(CountDownLatch sent) {
        if (overdue.getCount() > 0) {
            return false;
        }
        boolean arrived = Uninterruptibles.awaitUninterruptibly(sent, PATIENCE);
        if (!arrived) {
            overdue = sent;
        }
        return arrived;
    }

    private void publish(Batch batch) throws IOException {
        Publisher.Batch out = bus.publisher().batch();
        for (LogEvent event : seal(batch)) {
            out.send(Topic.LOG_EVENTS, event);
        }
        out.await();
        batch.sent.countDown();
    }

    private synchronized Set<LogEvent> seal(Batch batch) {
        if (batch.equals(filling)) {
            filling = null;
        }
        return batch.events;
    }

    @Override
    public void close() {
        await(latest);
        thread.close();
    }
}
