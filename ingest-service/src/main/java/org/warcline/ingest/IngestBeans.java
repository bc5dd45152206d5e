package org.warcline.ingest;

import com.google.common.collect.Maps;
import com.google.common.net.HostAndPort;
import io.micronaut.context.BeanProvider;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Requires;
import io.micronaut.runtime.server.EmbeddedServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Archive;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Workers;
import org.warcline.ingest.input.InputLocations;
import org.warcline.ingest.kafka.DeadLetters;
import org.warcline.ingest.kafka.captures.CaptureConsumer;
import org.warcline.ingest.kafka.submissions.SubmissionMessageConsumer;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.sync.ContinuousSync;
import org.warcline.ingest.sync.SyncService;
import org.warcline.ingest.watch.FolderWatcher;
import org.warcline.platform.config.ProcessRole;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/**
 * Starts the ways in that need no caller. Uploads work without Kafka, so none of these keeps the service from being
 * ready.
 */
@Factory
@Requires(env = ProcessRole.CONTINUOUS)
final class IngestBeans {
    private final Archive archive;
    private final Bus bus;
    private final SubmissionService submissionService;
    private final Backpressure backpressure;
    private final Settings settings;

    IngestBeans(
            Archive archive,
            Bus bus,
            SubmissionService submissionService,
            Backpressure backpressure,
            Settings settings) {
        this.archive = archive;
        this.bus = bus;
        this.submissionService = submissionService;
        this.backpressure = backpressure;
        this.settings = settings;
    }

    /**
     * The partitions of warcline.submissions also say which replica watches a collection's folders, and follows its
     * source.
     */
    @Context
    Component requestsFoldersAndSources(
            DeadLetters deadLetters, Metrics metrics, SyncService syncService, BeanProvider<EmbeddedServer> server) {
        Map<String, ContinuousSync> tracked = Maps.toMap(
                settings.sync().collections(),
                collection -> new ContinuousSync(
                        archive.collection(collection), syncService, metrics, settings, () -> ownUrl(server.get())));
        EventLoop requests = new EventLoop(
                bus,
                Group.SUBMISSIONS,
                new SubmissionMessageConsumer(
                        archive,
                        bus,
                        submissionService,
                        backpressure,
                        new InputLocations(settings),
                        deadLetters,
                        collection -> Optional.ofNullable(tracked.get(collection))
                                .ifPresent(ContinuousSync::markSourceChanged)));
        Map<String, List<String>> watched = settings.watch().folders();
        Workers watching = new Workers("folders", Math.max(1, watched.size() + tracked.size()));
        tracked.forEach((collection, sync) -> watching.repeat(
                Duration.ZERO,
                Duration.ofMillis(100),
                "follow the source of " + collection,
                () -> sync.syncIfDue(requests)));
        watched.forEach((collection, folders) -> {
            FolderWatcher watcher = new FolderWatcher(
                    archive.collection(collection), folders, submissionService, backpressure, metrics, settings);
            watching.repeat(
                    Duration.ZERO,
                    settings.watch().interval(),
                    "take all from the folders of " + collection,
                    () -> watcher.scan(requests));
        });
        return Component.inBackground(watching, requests);
    }

    /** Where a hub can call back. */
    private Optional<String> ownUrl(EmbeddedServer server) {
        return settings.publicUrl()
                .map(URI::toString)
                .or(() -> Optional.of(server)
                        .filter(any -> server.isRunning() && HttpUrl.isLoopback(settings.host()))
                        .map(any -> "http://" + HostAndPort.fromParts(settings.host(), server.getPort())));
    }

    @Context
    Component captures(DeadLetters deadLetters) {
        return Component.inBackground(new EventLoop(
                bus,
                Group.CAPTURES,
                new CaptureConsumer(archive, bus, submissionService, backpressure, deadLetters, settings)));
    }
}
