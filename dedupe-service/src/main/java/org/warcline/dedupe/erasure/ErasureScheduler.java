package org.warcline.dedupe.erasure;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.takedown.Scope;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.dedupe.erasure.lookup.SubmissionLookups;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.Workers;

/** Runs the erasures that the logs order, one at a time for each collection, on the replica that owns it. */
@Singleton
final class ErasureScheduler implements Component {
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final CollectionLoop collections;
    private final CopyAnnouncer announcer;
    private final SubmissionLookups lookups;
    private final Ownership ownership;
    private final Clock clock;

    /**
     * An erasure can take hours. Each collection that has one gets a thread of its own, so that it holds up neither the
     * other collections nor Micronaut's scheduler.
     */
    private final Map<String, Workers> threads = new ConcurrentHashMap<>();

    private final Cache<String, Boolean> postponed =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofSeconds(30)).build();
    private boolean closed;

    ErasureScheduler(
            Archive archive, CopyAnnouncer announcer, SubmissionLookups lookups, EventLoop writer, Clock clock) {
        this.lookups = lookups;
        this.collections = new CollectionLoop(archive, "look for erasures in");
        this.announcer = announcer;
        this.ownership = writer;
        this.clock = clock;
    }

    @Scheduled(initialDelay = "500ms", fixedDelay = "500ms")
    void lookForErasures() throws IOException {
        collections.runWhereChanged(holdings -> {
            Rules rules = holdings.rules();
            if (rules.takedowns().erasing().isEmpty() || rules.isMirror()) {
                Optional.ofNullable(threads.remove(holdings.name())).ifPresent(Workers::close);
                return true;
            }
            startThread(holdings);
            return false;
        });
    }

    private synchronized void startThread(Holdings holdings) {
        String name = holdings.name();
        if (!closed && !threads.containsKey(name)) {
            ErasureRunner runner = new ErasureRunner(holdings, announcer, concerned(), ownership, clock);
            Workers thread = new Workers("erase-" + name, 1);
            threads.put(name, thread);
            thread.repeat(
                    Duration.ZERO,
                    PAUSE,
                    "carry out an erasure in " + name,
                    () -> runner.runIfDue(() -> postponed.getIfPresent(name) != null));
        }
    }

    private ConcernedSubmissions concerned() {
        return new ConcernedSubmissions() {
            @Override
            public Collection<String> of(Holdings holdings, Scope scope) throws IOException {
                return lookups.concernedBy(holdings, scope);
            }

            @Override
            public Collection<String> around(Holdings holdings, String submission) throws IOException {
                return lookups.around(holdings, submission);
            }
        };
    }

    /** Gives a command a head start, in which to list the captures that its erasure is about to remove. */
    void postpone(Holdings holdings) {
        postponed.put(holdings.name(), true);
    }

    void resume(Holdings holdings) {
        postponed.invalidate(holdings.name());
    }

    @Override
    public synchronized void close() {
        closed = true;
        threads.values().forEach(Workers::close);
    }
}
