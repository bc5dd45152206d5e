package org.warcline.index.publish.oai.items;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import org.warcline.archive.Archive;
import org.warcline.events.run.CollectionLoop;
import org.warcline.platform.settings.loading.ProcessRole;

/** Keeps the items near the end of each log, so that a harvest has little left to read and an erased URL is soon forgotten. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class ItemFollower {
    private static final Duration TURN = Duration.ofSeconds(10);

    private final ItemService items;
    private final CollectionLoop collections;

    ItemFollower(Archive archive, ItemService items) {
        this.items = items;
        this.collections = new CollectionLoop(archive, "gather the catalogue records of");
    }

    @Scheduled(initialDelay = "5s", fixedDelay = "10s")
    void follow() throws IOException {
        collections.runWhereChanged(holdings -> items.follow(holdings, TURN));
    }
}
