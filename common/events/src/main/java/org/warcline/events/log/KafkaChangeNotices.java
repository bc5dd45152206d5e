package org.warcline.events.log;

import com.google.common.base.Ticker;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.live.LiveTables;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.archive.receipt.Receipts;
import org.warcline.events.Bus;
import org.warcline.events.event.LogEvent;
import org.warcline.events.run.Component;

/** Sends and hears the notices of changes by Kafka. A process hears its own at once, without the broker. */
public final class KafkaChangeNotices implements ChangeNotices, Component {
    private final HeardChanges heard = new HeardChanges(Ticker.systemTicker());
    private final List<BiConsumer<String, String>> workListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<String>> liveListeners = new CopyOnWriteArrayList<>();
    private final LogEventSender sender;
    private final LogEventReader reader;

    public KafkaChangeNotices(Bus bus) {
        this.sender = new LogEventSender(bus);
        this.reader = new LogEventReader(bus, heard, this::hear);
    }

    /** Begins to read the notices of other processes. One that does not is never told that nothing has changed. */
    public void listen() {
        reader.start();
    }

    /** The listener is given the collection and the submission, and must not wait for anything. */
    public void onWorkChanged(BiConsumer<String, String> listener) {
        workListeners.add(listener);
    }

    /** The same for the live captures of a collection. */
    public void onLiveChanged(Consumer<String> listener) {
        liveListeners.add(listener);
    }

    private void hear(LogEvent event) {
        String submission = event.submission();
        if (submission != null && Receipts.isId(submission)) {
            workListeners.forEach(listener -> listener.accept(event.collection(), submission));
        }
        if (LiveTables.NOTICE.equals(submission)) {
            liveListeners.forEach(listener -> listener.accept(event.collection()));
        }
        heard.hear(event);
    }

    private void send(LogEvent event) {
        hear(event);
        sender.send(event);
    }

    @Override
    public boolean announceRules(String collection) {
        LogEvent intent = LogEvent.intent(collection);
        hear(intent);
        return sender.sendAndWait(intent);
    }

    @Override
    public void entryStored(String collection, long number, boolean changesRules) {
        send(LogEvent.entry(collection, number, changesRules));
    }

    @Override
    public void workChanged(String collection, @Nullable String submission) {
        send(LogEvent.work(collection, submission));
    }

    @Override
    public RuleState rulesSince(String collection, long nanoTime) {
        return heard.rulesSince(collection, nanoTime);
    }

    @Override
    public long lastEntry(String collection) {
        return heard.lastEntry(collection);
    }

    @Override
    public long version(String collection) {
        return heard.version(collection);
    }

    @Override
    public void close() {
        reader.close();
        sender.close();
    }
}
