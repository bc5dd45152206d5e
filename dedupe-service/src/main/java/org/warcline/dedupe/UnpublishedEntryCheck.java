package org.warcline.dedupe;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.events.log.UnpublishedEntries;
import org.warcline.events.run.CollectionRota;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Ownership;
import org.warcline.platform.settings.loading.ProcessRole;

/** Looks at the end of each log that this replica owns, once in five minutes. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class UnpublishedEntryCheck {
    private final Archive archive;
    private final Ownership ownership;
    private final CollectionRota rota = new CollectionRota();

    UnpublishedEntryCheck(Archive archive, EventLoop writer) {
        this.archive = archive;
        this.ownership = writer;
    }

    @Scheduled(initialDelay = "30s", fixedDelay = "30s")
    void checkSome() throws IOException {
        for (Holdings holdings : rota.next(archive.recentCollections())) {
            if (ownership.owns(holdings.name())) {
                UnpublishedEntries.publish(holdings);
            }
        }
    }
}
