package org.warcline.ingest.submission;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.store.Store;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/**
 * Decides whether a collection can accept more files now. It cannot while the disk is nearly full, or while too many
 * of its own submissions wait in incoming/. An answer is reused for a second.
 */
@Singleton
public final class Backpressure {
    /** @param retryAfter when it is worth asking again */
    public record Shortage(String message, Duration retryAfter) {}

    /** The collection has as many submissions in incoming/ as it may. That passes by itself, and needs no person. */
    private static final class BacklogException extends IOException {
        private static final long serialVersionUID = 1L;

        BacklogException(String message) {
            super(message);
        }
    }

    private static final Duration BACKLOG_RETRY = Duration.ofSeconds(2);

    private final Store root;
    private final Metrics metrics;
    private final long maxBacklog;
    private final long minFreeSpace;
    private final Cache<String, Optional<Shortage>> recent =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();
    private final Multiset<String> backlogs = HashMultiset.create();

    Backpressure(Store root, Metrics metrics, Settings settings) {

        this.root = root;
        this.metrics = metrics;
        this.maxBacklog = settings.ingest().maxBacklog();
        this.minFreeSpace = settings.ingest().minFreeSpace();
    }

    public Optional<Shortage> shortage(Holdings holdings) throws IOException {
        try {
            return recent.get(
                    holdings.name(),
                    () -> shortageWith(holdings, Custody.list(holdings.store()).size()));
        } catch (ExecutionException e) {
            throw new IOException(Failures.describe(e), e.getCause());
        }
    }

    /** For a caller that has just counted the submissions in incoming/. */
    Optional<Shortage> shortageWith(Holdings holdings, int backlog) throws IOException {
        long free = root.room();
        synchronized (backlogs) {
            backlogs.setCount(holdings.name(), backlog);
            metrics.set(GaugeName.BACKLOG_SUBMISSIONS, backlogs.size());
        }
        metrics.set(GaugeName.FREE_BYTES, free);
        return shortageAt(backlog, free);
    }

    /** Gives the metrics their values in an archive that has no collection yet, too. */
    public void measureDisk() throws IOException {
        synchronized (backlogs) {
            metrics.set(GaugeName.BACKLOG_SUBMISSIONS, backlogs.size());
        }
        metrics.set(GaugeName.FREE_BYTES, root.room());
    }

    public static boolean needsPerson(Throwable failure) {
        return !(failure instanceof BacklogException);
    }

    private Optional<Shortage> shortageAt(long backlog, long free) {
        if (free < minFreeSpace) {
            return Optional.of(new Shortage(
                    "The disk has %s free, which is less than ingest.min-free-space. Make room, then submit the file again."
                            .formatted(HumanFormat.size(free)),
                    Duration.ofMinutes(5)));
        }
        return backlog < maxBacklog
                ? Optional.empty()
                : Optional.of(new Shortage(
                        "The backlog has reached the limit of %s in ingest.max-backlog. Try again shortly."
                                .formatted(HumanFormat.count(maxBacklog, "submission")),
                        BACKLOG_RETRY));
    }

    /** For a request, whose caller is told when to try again. */
    public void refuseIfShort(Holdings holdings) throws IOException {
        Shortage shortage = shortage(holdings).orElse(null);
        if (shortage != null) {
            throw new RetryLaterException(shortage.message, shortage.retryAfter);
        }
    }

    /** For background work, which has no caller to tell: it fails here, and is tried again later. */
    public void requireCapacity(Holdings holdings) throws IOException {
        Shortage shortage = shortage(holdings).orElse(null);
        if (shortage != null) {
            throw shortage.retryAfter.equals(BACKLOG_RETRY)
                    ? new BacklogException(shortage.message)
                    : new IOException(shortage.message);
        }
    }
}
