package org.warcline.dedupe.fixity;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.status.FixityTally;
import org.warcline.archive.store.OfflineFileException;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.Ownership;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.warc.bytes.RandomAccessInput;

/** Runs the fixity checks that are due, the most overdue first, and stores their results as PREMIS events. */
final class FixityChecker {
    private static final String THE_CHECKS = "the scheduled checks";

    private final Archive archive;
    private final CollectionLoop collections;
    private final Ownership ownership;
    private final Metrics metrics;
    private final Clock clock;
    private final FileChecker files;

    /** For the collections that this replica owns. */
    private final Map<String, Standing> standings = new HashMap<>();

    /** @param oldest the run that has gone longest without a check, if the log has an entry */
    private record Standing(FixitySchedule.@Nullable Run oldest, long failedFiles) {}

    FixityChecker(Archive archive, Ownership ownership, Metrics metrics, Clock clock, long bytesPerSecond) {
        this.collections = new CollectionLoop(archive, "plan the fixity checks of");
        this.archive = archive;
        this.ownership = ownership;
        this.metrics = metrics;
        this.clock = clock;
        this.files = new FileChecker(metrics, bytesPerSecond);
    }

    /** Returns when every file has been checked within the interval. */
    void checkAllDue(Duration interval) throws IOException {
        Set<String> failing = new HashSet<>();
        for (FixitySchedule.Run run; (run = mostOverdue(clock.instant().minus(interval), failing)) != null; ) {
            Concerns concerns = new Concerns(run.holdings());
            standings.remove(run.holdings().name());
            collections.visitAgain(run.holdings().name());
            try {
                check(run);
                concerns.settle(Concern.FIXITY, THE_CHECKS);
            } catch (IOException e) {
                if (!(e instanceof ClosedCollectionException)
                        && !run.holdings().store().blamesFile(e)) {
                    throw e;
                }
                failing.add(run.holdings().name());
                concerns.raiseUnlessKnown(Concern.FIXITY, THE_CHECKS, "They cannot go on. " + Failures.describe(e));
            }
        }
    }

    /** Null if every run has been checked since {@code due}. The failing collections are left out. */
    private FixitySchedule.@Nullable Run mostOverdue(Instant due, Set<String> failing) throws IOException {
        updateStandings();
        // A check's name has whole seconds.
        FixitySchedule.Run oldest = standings.values().stream()
                .map(Standing::oldest)
                .filter(Objects::nonNull)
                .filter(run -> !failing.contains(run.holdings().name()))
                .min(Comparator.comparing(FixitySchedule.Run::checked))
                .filter(run -> run.checked().plusSeconds(1).isBefore(due))
                .orElse(null);
        metrics.set(
                GaugeName.FIXITY_FAILED_FILES,
                standings.values().stream().mapToLong(Standing::failedFiles).sum());
        metrics.set(
                GaugeName.FIXITY_OVERDUE_SECONDS,
                oldest == null ? 0 : Duration.between(oldest.checked(), due).toSeconds());
        return oldest;
    }

    /** Only this replica checks its collections, so their standing holds until a check, or until a person acts. */
    private void updateStandings() throws IOException {
        Set<String> owned = new HashSet<>();
        for (Holdings holdings : archive.recentCollections()) {
            if (ownership.owns(holdings.name())) {
                owned.add(holdings.name());
            }
        }
        standings.keySet().retainAll(owned);
        collections.runWhereChanged(owned::contains, holdings -> {
            Standing before = standings.get(holdings.name());
            // New entries are never older than those that were there.
            if (before != null && before.oldest != null && before.failedFiles == 0) {
                return true;
            }
            standings.remove(holdings.name());
            Standing standing = new Standing(
                    new FixitySchedule(holdings).oldest(clock.instant()).orElse(null),
                    new Concerns(holdings).count(Concern.FIXITY));
            standings.put(holdings.name(), standing);
            return standing.failedFiles == 0;
        });
    }

    private void check(FixitySchedule.Run run) throws IOException {
        Holdings holdings = run.holdings();
        RemovedFiles removed = RemovedFiles.of(holdings.log());
        long last = Math.min(
                run.first() + FixitySchedule.ENTRIES_PER_RUN - 1, holdings.log().last());
        // This also gives the entries of earlier releases their second copies.
        for (long number = Math.max(1, run.first() - 1); number <= last; number++) {
            holdings.log().mend(number);
        }
        List<PremisEvent> events = new ArrayList<>();
        FixityTally.Count count = FixityTally.Count.NONE;
        for (long number = last; number >= run.first(); number--) {

            for (StoredFile file : filesHashedBy(holdings, number)) {
                if (!removed.include(file.path(), number)) {
                    count = count.plus(check(holdings, file, number, events));
                }
            }
        }
        Instant now = clock.instant();
        Provenance.recordLocally(holdings, run.recordPath(now), events);
        new FixityHistory(holdings).prune(run, now);
        FixityTally.add(holdings, now, count);
    }

    private FixityTally.Count check(Holdings holdings, StoredFile file, long entry, List<PremisEvent> events)
            throws IOException {
        try {
            PremisEvent event = files.check(holdings, file, entry);
            events.add(event);
            return event.outcome() == PremisEvent.Outcome.SUCCESS
                    ? new FixityTally.Count(1, file.size(), 0, 0)
                    : new FixityTally.Count(0, 0, 1, 0);
        } catch (IOException e) {
            if (!OfflineFileException.caused(e)) {
                throw e;
            }
            metrics.add(CounterName.FIXITY_OFFLINE_FILES, 1);
            return new FixityTally.Count(0, 0, 0, 1);
        }
    }

    /**
     * The files that an entry adds, and the entry before it. One that cannot be read is found by the hash in the next.
     */
    private static List<StoredFile> filesHashedBy(Holdings holdings, long number) throws IOException {
        try {
            LogEntry entry = holdings.log().require(number);
            List<StoredFile> files = new ArrayList<>(entry.added());
            if (entry.previous() != null) {
                files.add(new StoredFile(
                        Log.path(number - 1), sizeOf(holdings.store(), Log.path(number - 1)), entry.previous()));
            }
            return files;
        } catch (IOException e) {
            if (Failures.isDamage(e) || holdings.store().blamesFile(e)) {
                return List.of();
            }
            throw e;
        }
    }

    /** The log has no sizes for its own entries. */
    private static long sizeOf(Store store, String path) {
        try (RandomAccessInput file = store.open(path)) {
            return file.size();
        } catch (IOException foundByTheCheck) {
            return 0;
        }
    }
}
