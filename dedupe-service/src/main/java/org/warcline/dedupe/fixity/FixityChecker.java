package org.warcline.dedupe.fixity;

import com.google.common.util.concurrent.RateLimiter;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Requires;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.Workers;
import org.warcline.platform.config.ProcessRole;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.record.Digest;

/** Reads the stored files again and again at a limited rate, and compares them with the log. */
@Context
@Requires(env = ProcessRole.CONTINUOUS)
final class FixityChecker implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(FixityChecker.class);
    private static final String THE_CHECKS = "the scheduled checks";

    private final CollectionLoop collections;
    private final Ownership ownership;
    private final Metrics metrics;
    private final RateLimiter bytes;
    private final Workers workers = new Workers("fixity", 1);

    FixityChecker(Archive archive, EventLoop writer, Metrics metrics, Settings settings) {
        this.collections = new CollectionLoop(archive, "plan the fixity checks of");
        this.ownership = writer;
        this.metrics = metrics;
        this.bytes = RateLimiter.create((double) settings.fixity().rate());
        settings.fixity()
                .interval()
                .duration()
                .ifPresent(interval -> workers.repeat(
                        Duration.ofSeconds(1),
                        Collections.min(List.of(interval, Duration.ofMinutes(1))),
                        "check the fixity of stored files",
                        () -> checkAllDue(interval)));
    }

    private void checkAllDue(Duration interval) throws IOException {
        Set<String> failing = new HashSet<>();
        for (FixitySchedule.Run run; (run = next(Instant.now().minus(interval), failing)) != null; ) {
            Concerns concerns = new Concerns(run.holdings());
            try {
                check(run);
                concerns.settle(Concern.FIXITY, THE_CHECKS);
            } catch (IOException e) {
                if (!(e instanceof ClosedCollectionException)
                        && !run.holdings().store().blamesFile(e)) {
                    throw e;
                }
                failing.add(run.holdings().name());
                concerns.raise(Concern.FIXITY, THE_CHECKS, "They cannot go on. " + Failures.describe(e));
            }
        }
    }

    /** Null if no check is older than a time, but for those of the collections that are failing. */
    private FixitySchedule.@Nullable Run next(Instant due, Set<String> failing) throws IOException {
        List<FixitySchedule.Run> runs = new ArrayList<>();
        AtomicLong failed = new AtomicLong();
        collections.run(holdings -> {
            if (ownership.owns(holdings.name())) {
                new FixitySchedule(holdings).oldest().ifPresent(runs::add);
                failed.addAndGet(new Concerns(holdings).count(Concern.FIXITY));
            }
        });
        // A check's name has whole seconds.
        FixitySchedule.Run oldest = runs.stream()
                .filter(run -> !failing.contains(run.holdings().name()))
                .min(Comparator.comparing(FixitySchedule.Run::checked))
                .filter(run -> run.checked().plusSeconds(1).isBefore(due))
                .orElse(null);
        metrics.set(GaugeName.FIXITY_FAILED_FILES, failed.get());
        metrics.set(
                GaugeName.FIXITY_OVERDUE_SECONDS,
                oldest == null ? 0 : Duration.between(oldest.checked(), due).toSeconds());
        return oldest;
    }

    private void check(FixitySchedule.Run run) throws IOException {
        Holdings holdings = run.holdings();
        Set<String> removed = holdings.log().removedUpTo(Long.MAX_VALUE);
        long last =
                Math.min(run.first() + FixitySchedule.RUN - 1, holdings.log().last());
        // This also gives the entries of earlier releases their second copies.
        for (long number = Math.max(1, run.first() - 1); number <= last; number++) {
            holdings.log().mend(number);
        }
        List<PremisEvent> events = new ArrayList<>();
        for (long number = last; number >= run.first(); number--) {

            for (StoredFile file : filesHashedBy(holdings, number)) {
                if (!removed.contains(file.path())) {
                    events.add(check(holdings, file));
                }
            }
        }
        Provenance.recordLocally(holdings, run.recordPath(Instant.now()), events);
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

    private PremisEvent check(Holdings holdings, StoredFile logged) throws IOException {
        String fault = fault(holdings, logged);
        if (fault == null) {
            new Concerns(holdings).settle(Concern.FIXITY, logged.path());
        } else {
            LOG.warn("{} has failed its fixity check. {}", holdings.store().describe(logged.path()), fault);
            new Concerns(holdings).raise(Concern.FIXITY, logged.path(), fault + " Mend it with verify --repair-from.");
        }
        return new PremisEvent(
                PremisEvent.Type.FIXITY_CHECK,
                fault == null ? PremisEvent.Outcome.SUCCESS : PremisEvent.Outcome.FAIL,
                "Compared the SHA-256 of " + logged.path() + " with the log's.",
                Stream.ofNullable(fault).toList(),
                PremisObject.of(logged),
                List.of(),
                List.of());
    }

    /** Null if the file is sound, or has been erased meanwhile. */
    private @Nullable String fault(Holdings holdings, StoredFile logged) throws IOException {
        try {
            String found = sha256(holdings.store(), logged.path());
            return found.equals(logged.sha256())
                    ? null
                    : "Its SHA-256 is " + found + ", and the log has " + logged.sha256() + ".";
        } catch (NoSuchFileException missing) {
            return holdings.log().removedUpTo(Long.MAX_VALUE).contains(logged.path()) ? null : "It is missing.";
        } catch (IOException e) {
            if (!holdings.store().blamesFile(e)) {
                throw e;
            }
            return "It cannot be read: " + Failures.describe(e) + ".";
        }
    }

    private String sha256(Store store, String path) throws IOException {
        MessageDigest digest = Digest.start(Digest.SHA_256);
        try (RandomAccessInput file = store.open(path)) {
            Bytes.of(file).feed((piece, offset, length) -> {
                bytes.acquire(length);
                digest.update(piece, offset, length);
                metrics.add(CounterName.FIXITY_BYTES, length);
            });
            return Digest.of(digest).hex();
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
