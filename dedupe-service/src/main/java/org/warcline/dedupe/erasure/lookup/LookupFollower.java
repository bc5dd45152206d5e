package org.warcline.dedupe.erasure.lookup;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.warcline.archive.Archive;
import org.warcline.events.run.CollectionLoop;
import org.warcline.platform.settings.loading.ProcessRole;

/** Keeps the lookups near the end of each log, so that an erasure has little to wait for. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class LookupFollower {
    private final SubmissionLookups lookups;
    private final CollectionLoop collections;

    LookupFollower(Archive archive, SubmissionLookups lookups) {
        this.lookups = lookups;
        this.collections = new CollectionLoop(archive, "bring up to date the lookup for erasures in");
    }

    /** The collections take one step each in turn, so that a large one holds up no other. */
    @Scheduled(initialDelay = "20s", fixedDelay = "20s")
    void follow() throws IOException {
        for (AtomicBoolean isBehind = new AtomicBoolean(true); isBehind.getAndSet(false); ) {
            collections.runWhereChanged(holdings -> {
                boolean isFinished = lookups.of(holdings).advance(holdings.log().lastHeard());
                isBehind.compareAndSet(false, !isFinished);
                return isFinished;
            });
        }
    }
}
