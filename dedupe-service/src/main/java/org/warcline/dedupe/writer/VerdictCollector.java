package org.warcline.dedupe.writer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.events.Topic;
import org.warcline.events.event.Verdict;
import org.warcline.events.run.EventLoop;

/**
 * Collects the decisions on records (verdicts) by submission, and passes each complete set to the {@link
 * CopyCoordinator}. It stores nothing: Kafka's offset stays at a submission's first verdict until its release, so a
 * restart reads them again.
 */
public final class VerdictCollector implements EventLoop.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(VerdictCollector.class);
    private static final Duration STALLED = Duration.ofHours(1);

    private static final class IncompleteSet {
        final Holdings holdings;
        /** Null if its receipt could not be read. */
        final @Nullable Accepted submission;

        final SubmissionVerdicts verdicts;
        final Runnable done;
        Instant lastAdded;

        IncompleteSet(
                Holdings holdings,
                @Nullable Accepted submission,
                SubmissionVerdicts verdicts,
                Runnable done,
                Instant begun) {
            this.holdings = holdings;
            this.submission = submission;
            this.verdicts = verdicts;
            this.done = done;
            this.lastAdded = begun;
        }
    }

    private final Archive archive;
    private final CopyCoordinator coordinator;
    private final Clock clock;
    private final Map<String, IncompleteSet> open = new HashMap<>();

    private final Set<String> skipped = new HashSet<>();
    private final Map<String, List<Runnable>> archiving = new HashMap<>();
    private final Set<String> heldSinceReset = new HashSet<>();
    private final Queue<String> finished = new ConcurrentLinkedQueue<>();

    public VerdictCollector(Archive archive, CopyCoordinator coordinator, Clock clock) {
        this.archive = archive;
        this.coordinator = coordinator;
        this.clock = clock;
    }

    @Override
    public void handle(ConsumerRecord<String, byte[]> event, Supplier<Runnable> hold) throws IOException {
        String key = event.key();
        List<Runnable> waiting = archiving.get(key);
        if (waiting != null) {
            if (heldSinceReset.add(key)) {
                waiting.add(hold.get());
            }
            return;
        }
        Verdict verdict = skipped.contains(key) ? null : Topic.VERDICTS.decode(event.value());
        IncompleteSet set = verdict == null ? null : open.containsKey(key) ? open.get(key) : begin(key, verdict, hold);
        if (verdict == null || set == null) {
            return;
        }
        if (set.verdicts.add(verdict, event.value())) {
            set.lastAdded = clock.instant();
        }
        if (set.verdicts.isComplete()) {
            open.remove(key);
            archiving.put(key, new ArrayList<>(List.of(set.done)));
            heldSinceReset.add(key);
            Runnable done = () -> finished.add(key);
            if (set.submission == null) {
                coordinator.archiveOnceReadable(set.holdings, verdict.submission(), set.verdicts, done);
            } else {
                coordinator.archive(set.holdings, set.submission, set.verdicts, done);
            }
        }
    }

    /** Null if the verdict is of no use, because its submission has left incoming/, or never was there. */
    private @Nullable IncompleteSet begin(String key, Verdict verdict, Supplier<Runnable> hold) {
        try {
            Accepted submission =
                    CopyCoordinator.ifStillIncoming(archive.collection(verdict.collection()), verdict.submission());
            if (submission != null) {
                return open(key, verdict, submission, hold);
            }
        } catch (IOException | IllegalArgumentException e) {
            // A store that is down for a moment is better waited for, but not here, where all collections would wait.
            if (e instanceof IOException failure
                    && !Failures.isDamage(failure)
                    && verdict.records() >= 0
                    && verdict.records() <= Integer.MAX_VALUE) {
                return open(key, verdict, null, hold);
            }
            LOG.warn("Passed over {} until it is announced again: {}", key, Failures.describe(e));
        }
        skipped.add(key);
        return null;
    }

    private IncompleteSet open(String key, Verdict verdict, @Nullable Accepted submission, Supplier<Runnable> hold) {
        Holdings holdings = archive.collection(verdict.collection());
        long records =
                submission == null ? verdict.records() : submission.framing().records();
        IncompleteSet begun = new IncompleteSet(
                holdings, submission, new SubmissionVerdicts(records, holdings.scratch()), hold.get(), clock.instant());
        open.put(key, begun);
        return begun;
    }

    @Override
    public void tick() throws IOException {
        skipped.clear();
        for (String key; (key = finished.poll()) != null; ) {
            requireNonNull(archiving.remove(key)).forEach(Runnable::run);
            heldSinceReset.remove(key);
        }
        // A set whose announcer died halfway must not hold the offset for ever. It is announced again in full.
        Instant limit = clock.instant().minus(STALLED);
        for (Iterator<IncompleteSet> sets = open.values().iterator(); sets.hasNext(); ) {
            IncompleteSet set = sets.next();
            if (set.lastAdded.isBefore(limit)) {
                sets.remove();
                set.verdicts.close();
                set.done.run();
            }
        }
    }

    /** Never: ingest.max-backlog bounds the unfinished work of each collection. */
    @Override
    public boolean isFull() {
        return false;
    }

    @Override
    public void reset() {
        for (IncompleteSet set : open.values()) {
            CopyCoordinator.discard(set.verdicts);
        }
        open.clear();
        heldSinceReset.clear();
    }

    @Override
    public void close() {
        coordinator.close();
    }
}
