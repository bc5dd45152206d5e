package org.warcline.ingest.custody;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.store.Store;
import org.warcline.service.metrics.Level;
import org.warcline.service.metrics.Metrics;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;
import org.warcline.service.text.Words;

/** Whether more files can be taken now. The answer may be a second old. */
@Singleton
public final class Room {
    /** @param retryAfter when it is worth asking again */
    public record Shortage(String message, Duration retryAfter) {}

    private final Archive archive;
    private final Store root;
    private final Metrics metrics;
    private final long mostInCustody;
    private final long leastFree;
    private Optional<Shortage> shortage = Optional.empty();
    private Instant measured = Instant.MIN;

    Room(Archive archive, Store root, Metrics metrics, Settings settings) {
        this.archive = archive;
        this.root = root;
        this.metrics = metrics;
        this.mostInCustody = settings.number(Setting.MAX_BACKLOG, 1, Integer.MAX_VALUE);
        this.leastFree = settings.size(Setting.MIN_FREE_SPACE);
    }

    public synchronized Optional<Shortage> shortage() throws IOException {
        if (measured.plusSeconds(1).isBefore(Instant.now())) {
            long inCustody = 0;
            for (Holdings holdings : archive.collections()) {
                inCustody += Custody.list(holdings.store()).size();
            }
            long free = root.room();
            metrics.set(Level.BACKLOG_SUBMISSIONS, inCustody);
            metrics.set(Level.FREE_BYTES, free);
            shortage = judge(inCustody, free);
            measured = Instant.now();
        }
        return shortage;
    }

    private Optional<Shortage> judge(long inCustody, long free) {
        if (free < leastFree) {
            return Optional.of(new Shortage(
                    "The disk has %s free, which is less than ingest.min-free-space. Make room, then submit the file again."
                            .formatted(Words.size(free)),
                    Duration.ofMinutes(5)));
        }
        return inCustody < mostInCustody
                ? Optional.empty()
                : Optional.of(new Shortage(
                        "The backlog has reached the limit of %s in ingest.max-backlog. Try again shortly."
                                .formatted(Words.count(mostInCustody, "submission")),
                        Duration.ofSeconds(2)));
    }

    /** For a way in that nobody waits on: its work fails, and is tried again. */
    public void require() throws IOException {
        Optional<Shortage> lacking = shortage();
        if (lacking.isPresent()) {
            throw new IOException(lacking.get().message);
        }
    }
}
