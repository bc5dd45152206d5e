package org.warcline.dedupe.erasure;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.micronaut.context.annotation.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.Workers;

/** Runs the erasures that the logs order, one at a time for each collection, on the replica that owns it. */
@Context
final class ErasureScheduler implements Component {
    private final Workers workers = new Workers("erase", 1);
    private final Map<String, ErasureRunner> running = new ConcurrentHashMap<>();
    private final Cache<String, Boolean> postponed =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofSeconds(30)).build();

    ErasureScheduler(Archive archive, OriginalsAnnouncer originalsAnnouncer, EventLoop writer) {
        Duration pause = Duration.ofMillis(500);
        CollectionLoop collections = new CollectionLoop(archive, "look for erasures in");
        workers.repeat(
                pause,
                pause,
                "look for erasures",
                () -> collections.run(holdings -> startOrStopRunner(holdings, originalsAnnouncer, writer)));
    }

    private void startOrStopRunner(Holdings holdings, OriginalsAnnouncer originalsAnnouncer, Ownership ownership)
            throws IOException {
        Rules rules = holdings.rules();
        if (rules.takedowns().erasing().isEmpty() || rules.isMirror()) {
            Optional.ofNullable(running.remove(holdings.name())).ifPresent(ErasureRunner::close);
        } else {
            running.computeIfAbsent(
                    holdings.name(),
                    name -> new ErasureRunner(
                            holdings, originalsAnnouncer, ownership, () -> postponed.getIfPresent(name) != null));
        }
    }

    /** Gives a command a head start, in which to list the captures that its erasure is about to remove. */
    void postpone(Holdings holdings) {
        postponed.put(holdings.name(), true);
    }

    void resume(Holdings holdings) {
        postponed.invalidate(holdings.name());
    }

    @Override
    public void close() {
        workers.close();
        running.values().forEach(ErasureRunner::close);
    }
}
