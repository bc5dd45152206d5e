package org.warcline.platform.jobs;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.archive.Archive;
import org.warcline.events.log.UnpublishedEntries;
import org.warcline.platform.settings.loading.ProcessRole;

/** Publishes what this process may have stored just before it was killed. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class UnpublishedEntriesAtStart {
    private final Archive archive;

    UnpublishedEntriesAtStart(Archive archive) {
        this.archive = archive;
    }

    @Scheduled(initialDelay = "100ms")
    void publishAll() throws IOException {
        archive.collections().forEach(UnpublishedEntries::publish);
    }
}
