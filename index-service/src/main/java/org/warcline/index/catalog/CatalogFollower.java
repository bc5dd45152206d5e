package org.warcline.index.catalog;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.warcline.archive.Archive;
import org.warcline.events.run.CollectionLoop;
import org.warcline.platform.settings.loading.ProcessRole;

/** Keeps the catalogue near the end of each log, so that a request has little left to read. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class CatalogFollower {
    /** After this long, the other collections get their turn. */
    private static final Duration TURN = Duration.ofSeconds(10);

    private final Catalog catalog;
    private final CollectionLoop collections;

    private final SupersessionFollower supersessions;
    private final DiskUsageEstimator usages;

    CatalogFollower(Archive archive, Catalog catalog, SupersessionFollower supersessions, DiskUsageEstimator usages) {
        this.supersessions = supersessions;
        this.usages = usages;
        this.catalog = catalog;
        this.collections = new CollectionLoop(archive, "bring up to date the catalogue of");
    }

    /** With a longer pause than a small file takes, most receipts are read only once, when they are final. */
    @Scheduled(initialDelay = "2s", fixedDelay = "10s")
    void follow() throws IOException {
        for (AtomicBoolean isBehind = new AtomicBoolean(true); isBehind.getAndSet(false); ) {
            collections.runWhereChanged(holdings -> {
                Catalog.Attempt attempt = catalog.attempt(holdings, TURN, true);
                boolean isFinished = attempt.unfinished() == null && !attempt.surveying();
                isBehind.compareAndSet(false, !isFinished);
                if (attempt.unfinished() == null) {
                    usages.report(holdings, attempt.catalog());
                }
                return isFinished && supersessions.compare(holdings, attempt.catalog());
            });
        }
    }
}
