package org.warcline.index.catalog.log;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.events.run.Component;
import org.warcline.events.run.Failure;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.metrics.Metrics;

/** The followers that the settings call for, at work. */
public final class LogListeners implements Component {
    private final List<LogListener> followers;
    private final List<LogDispatcher> running;

    public LogListeners(Archive archive, IndexReplica replica, List<LogListener> followers, Metrics metrics) {
        this.followers = followers;
        this.running = followers.stream()
                .map(listener -> new LogDispatcher(archive, replica, listener, metrics))
                .toList();
    }

    /** By their names. One that cannot tell, because something is down or damaged, has the whole log ahead of it. */
    public Map<String, Long> lags(Holdings holdings) throws IOException {
        Map<String, Long> lags = new LinkedHashMap<>();
        for (LogListener listener : followers) {
            try {
                lags.put(listener.name(), listener.lag(holdings));
            } catch (IOException | IndexUnavailableException unknown) {
                lags.put(listener.name(), holdings.log().last());
            }
        }
        return lags;
    }

    @Override
    public Optional<Failure> failure() {
        return running.stream()
                .flatMap(dispatcher -> dispatcher.failure().stream())
                .findFirst();
    }

    @Override
    public void close() {
        running.forEach(LogDispatcher::close);
    }
}
