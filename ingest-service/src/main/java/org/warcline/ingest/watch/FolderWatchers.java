package org.warcline.ingest.watch;

import com.google.common.collect.Comparators;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.events.run.Component;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.Workers;
import org.warcline.ingest.attach.AttachmentService;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.watch.live.LiveFollower;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/** Holds a {@link FolderWatcher} for each collection that has {@code watch.folders}, and runs them. */
@Singleton
public final class FolderWatchers {
    private final Map<String, FolderWatcher> byCollection = new LinkedHashMap<>();
    private final Duration interval;

    FolderWatchers(
            Archive archive,
            SubmissionService submissionService,
            AttachmentService attachments,
            Backpressure backpressure,
            Metrics metrics,
            Settings settings,
            Clock clock) {
        settings.watch()
                .folders()
                .forEach((collection, folders) -> byCollection.put(
                        collection,
                        new FolderWatcher(
                                archive.collection(collection),
                                folders,
                                submissionService,
                                attachments,
                                backpressure,
                                metrics,
                                settings,
                                clock)));
        this.interval = settings.watch().interval();
    }

    /** Scans the folders of the collections that this replica owns, until the result is closed. */
    public Component start(Ownership ownership) {
        // A scan lasts as long as its files take to submit, and a lost NFS mount can block it for good. On Micronaut's
        // shared scheduler that would hold up other collections and tasks, so each collection has threads of its own.
        Workers threads = new Workers("folders", Math.max(1, 2 * byCollection.size()));
        byCollection.forEach((collection, watcher) -> threads.repeat(
                Duration.ZERO, interval, "take all from the folders of " + collection, () -> watcher.scan(ownership)));
        byCollection.forEach((collection, watcher) -> threads.repeat(
                Duration.ZERO,
                Comparators.min(interval, LiveFollower.INTERVAL),
                "follow the growing files of " + collection,
                () -> watcher.live().follow(ownership)));
        return threads;
    }
}
