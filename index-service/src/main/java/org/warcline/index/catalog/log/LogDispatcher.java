package org.warcline.index.catalog.log;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.status.IndexGaps;
import org.warcline.events.run.ComponentFailure;
import org.warcline.events.run.RepeatedFailures;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;

/** Gives one listener the new log entries of the collections that this replica is responsible for. */
final class LogDispatcher {
    private static final Logger LOG = LoggerFactory.getLogger(LogDispatcher.class);
    private static final Duration FIRST_RETRY = Duration.ofMillis(500);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(10);

    /** After this long, the other collections get their turn. */
    private static final Duration TURN = Duration.ofSeconds(10);

    /** How things stood when the listener last had all of a collection. */
    private record CaughtUp(long version, String positionMark, long entry) {}

    private final Archive archive;
    private final IndexReplica replica;
    private final LogListener listener;
    private final Clock clock;
    private final Metrics metrics;
    private final Map<String, Long> behind = new HashMap<>();
    private final Map<String, CaughtUp> caughtUp = new HashMap<>();
    private final RepeatedFailures failures = new RepeatedFailures(ComponentFailure.Kind.SEARCH, "The text index");
    private final ReentrantLock running = new ReentrantLock();
    private long rounds;
    private Duration retryPause = FIRST_RETRY;
    private Instant retryAt = Instant.MIN;

    LogDispatcher(Archive archive, IndexReplica replica, LogListener listener, Metrics metrics, Clock clock) {
        this.metrics = metrics;
        this.archive = archive;
        this.replica = replica;
        this.listener = listener;
        this.clock = clock;
    }

    LogListener listener() {
        return listener;
    }

    /** Runs one round. After a failure it passes over rounds for a while, so that a target which is down is not flooded. */
    void poll() throws IOException {
        if (clock.instant().isBefore(retryAt)) {
            return;
        }
        running.lock();
        try {
            dispatchAll();
            retryPause = FIRST_RETRY;
        } catch (IOException | RuntimeException e) {
            retryAt = clock.instant().plus(retryPause);
            retryPause = Collections.min(List.of(retryPause.multipliedBy(2), LONGEST_RETRY));
            throw e;
        } finally {
            running.unlock();
        }
    }

    private void dispatchAll() throws IOException {
        // Now and then it looks whether a rebuild has moved the cursor.
        boolean checksPosition = ++rounds % 5 == 0;
        IOException failure = null;
        for (Holdings holdings : archive.recentCollections()) {
            try {
                if (!replica.owns(holdings.name())) {
                    behind.remove(holdings.name());
                    caughtUp.remove(holdings.name());
                } else {
                    dispatchIfDue(holdings, checksPosition);
                }
            } catch (IndexUnavailableException passing) {
                // It may be only this collection that the index lacks, so the others get their turn.
                LOG.debug("The {} of {} waits: {}", listener.name(), holdings.name(), passing.getMessage());
            } catch (UncheckedIOException e) {
                failure = e.getCause();
            } catch (IOException e) {
                failure = e;
            }
        }
        metrics.set(
                GaugeName.LAG_ENTRIES,
                behind.values().stream().mapToLong(Long::longValue).sum(),
                "follower",
                listener.name());
        if (failure instanceof LogListener.TargetException) {
            failures.add(failure);
        } else {
            failures.clear();
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Only search is ever waited for. */
    Optional<ComponentFailure> failure() {
        return listener.name().equals("search") ? failures.failure() : Optional.empty();
    }

    /** The archive is not read unless there is word of a change. */
    private void dispatchIfDue(Holdings holdings, boolean checksPosition) throws IOException {
        long version = holdings.notices().version(holdings.name());
        CaughtUp before = caughtUp.remove(holdings.name());
        String mark = before == null || checksPosition ? positionMark(holdings) : before.positionMark;
        long last = before != null && version == before.version
                ? before.entry
                : holdings.log().lastHeard();
        if ((before != null && last == before.entry && mark.equals(before.positionMark)) || dispatch(holdings, last)) {
            caughtUp.put(holdings.name(), new CaughtUp(version, mark, last));
            listener.followClock(holdings);
        }
    }

    /** A listener that cannot give its mark is asked for its position, which mends or reports what is wrong. */
    private String positionMark(Holdings holdings) {
        try {
            return listener.positionMark(holdings);
        } catch (IOException | IndexUnavailableException unknown) {
            return UUID.randomUUID().toString();
        }
    }

    /** Returns whether the listener has come as far as the last entry. */
    private boolean dispatch(Holdings holdings, long last) throws IOException {
        // One that cannot tell its position is behind too.
        behind.merge(holdings.name(), 1L, Math::max);
        long start = listener.position(holdings);
        behind.put(holdings.name(), last - start);
        if (start == 0) {
            new IndexGaps(holdings).closeAll(listener.name());
        }
        long number = start;
        try {
            for (Instant end = clock.instant().plus(TURN);
                    number < last && clock.instant().isBefore(end);
                    number++) {
                apply(holdings, number + 1);
            }
        } catch (IndexUnavailableException passing) {
            // Otherwise a listener that follows close behind the CDX index would do the same entries again and again.
            if (number == start) {
                throw passing;
            }
        }
        if (number > start) {
            listener.commit(holdings, number, number == last);
        }
        behind.put(holdings.name(), Math.max(0, last - number));
        return number >= last;
    }

    private void apply(Holdings holdings, long number) throws IOException {
        MissedEntries missed = new MissedEntries(holdings, listener.name());
        missed.attempt(number, () -> {
            LogEntry entry = holdings.log().require(number);
            if (!entry.removed().isEmpty()) {
                missed.forgetErased();
            }
            listener.apply(holdings, entry);
        });
    }

    void close() {
        // The round that is running has been interrupted, and gets a moment to end.
        if (Uninterruptibles.tryLockUninterruptibly(running, Duration.ofSeconds(5))) {
            running.unlock();
        }
        try {
            listener.close();
        } catch (IOException | IllegalStateException e) {
            // Lucene throws the latter if a commit was interrupted, which also closes its lock file.
            LOG.info("The {} did not close cleanly", listener.name(), e);
        }
    }
}
