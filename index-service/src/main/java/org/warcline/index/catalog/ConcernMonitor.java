package org.warcline.index.catalog;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.archive.Archive;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.events.run.CollectionLoop;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.loading.ProcessRole;

/** Counts what needs a person, for an alert. It does so seldom, because each collection takes a few listings. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class ConcernMonitor {
    private static final int MOST_READ = 20;

    private final CollectionLoop collections;
    private final Metrics metrics;

    ConcernMonitor(Archive archive, Metrics metrics) {
        this.collections = new CollectionLoop(archive, "count what needs a person in");
        this.metrics = metrics;
    }

    @Scheduled(initialDelay = "10s", fixedDelay = "15m")
    void countTheConcerns() throws IOException {
        collections.runOnAll(holdings -> {
            // Under Object Lock, every file leaves a version that nobody can delete.
            long count = new Concerns(holdings)
                    .apartFromReceipts(MOST_READ).stream()
                            .filter(concern -> !concern.kind().equals(Concern.VERSIONS))
                            .count();
            metrics.set(GaugeName.CONCERNS, count, "collection", holdings.name());
        });
    }
}
