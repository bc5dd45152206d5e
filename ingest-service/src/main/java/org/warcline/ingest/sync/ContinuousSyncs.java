package org.warcline.ingest.sync;

import com.google.common.collect.Maps;
import com.google.common.net.HostAndPort;
import io.micronaut.context.BeanProvider;
import io.micronaut.runtime.server.EmbeddedServer;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Archive;
import org.warcline.events.run.Component;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.Workers;
import org.warcline.ingest.kafka.submissions.SourceChangeListener;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/** Holds a {@link ContinuousSync} for each collection that has a source in the settings, and runs them. */
@Singleton
public final class ContinuousSyncs implements SourceChangeListener {
    /** Short, because a notification is acted on at the next check. A check with nothing due reads no file. */
    private static final Duration CHECK_EVERY = Duration.ofMillis(100);

    private final Map<String, ContinuousSync> byCollection;

    ContinuousSyncs(
            Archive archive,
            SyncService syncService,
            Metrics metrics,
            Settings settings,
            Clock clock,
            BeanProvider<EmbeddedServer> server) {
        this.byCollection = Maps.toMap(
                settings.sync().collections(),
                collection -> new ContinuousSync(
                        archive.collection(collection),
                        syncService,
                        metrics,
                        settings,
                        clock,
                        () -> ownUrl(settings, server.get())));
    }

    /** The URL at which a WebSub hub can call back: the public one, or else that of a server on loopback. */
    private static Optional<String> ownUrl(Settings settings, EmbeddedServer server) {
        if (settings.publicUrl().isPresent()) {
            return settings.publicUrl().map(URI::toString);
        }
        return server.isRunning() && HttpUrl.isLoopback(settings.host())
                ? Optional.of("http://" + HostAndPort.fromParts(settings.host(), server.getPort()))
                : Optional.empty();
    }

    /** Syncs the collections that this replica owns, until the result is closed. */
    public Component start(Ownership ownership) {
        // A first sync can last for days. On Micronaut's shared scheduler it would hold up other collections and
        // tasks, so each collection has a thread.
        Workers threads = new Workers("sources", Math.max(1, byCollection.size()));
        byCollection.forEach((collection, sync) -> threads.repeat(
                Duration.ZERO, CHECK_EVERY, "follow the source of " + collection, () -> sync.syncIfDue(ownership)));
        return threads;
    }

    @Override
    public void sourceChanged(String collection) {
        ContinuousSync sync = byCollection.get(collection);
        if (sync != null) {
            sync.sourceChanged();
        }
    }
}
