package org.warcline.convert.derive;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.SegmentMarks;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.receipt.Rounds;
import org.warcline.convert.policy.PolicyReloader;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.events.Bus;
import org.warcline.events.FeatureLevel;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.run.CollectionQueues;
import org.warcline.events.run.ComponentFailure;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.platform.http.AnnouncedUrl;
import org.warcline.platform.metrics.Metrics;

/**
 * Starts a round of derivation for each released submission that needs one. The submission is divided into ranges of
 * records, which are worked on in parallel.
 */
public final class DerivationConsumer implements EventLoop.Handler {
    /** How many jobs one collection may have waiting. */
    private static final int LARGEST_BACKLOG = 32;

    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(50);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);

    private final Archive archive;
    private final Bus bus;
    private final PolicyReloader policyReloader;
    private final WorkerPool pool;
    private final Workers threads;
    private final Semaphore helpers;
    private final RoundFinisher finisher;
    private final Clock clock;
    private final CollectionQueues<ArchivedEvent.FileReleased> waiting;

    /** By submission, the actions that let each event's offset be committed. Only the first event is being worked on. */
    private final ListMultimap<ArchivedEvent.FileReleased, Runnable> commits = ArrayListMultimap.create();

    public DerivationConsumer(
            Archive archive,
            Bus bus,
            PolicyReloader policyReloader,
            WorkerPool pool,
            Metrics metrics,
            Clock clock,
            AnnouncedUrl url) {
        this.finisher = new RoundFinisher(bus, url, metrics);
        this.clock = clock;
        this.archive = archive;
        this.bus = bus;
        this.policyReloader = policyReloader;
        this.pool = pool;
        // One more keeps the workers busy while the others read and compress.
        this.threads = new Workers("convert", pool.config().count() + 1);
        this.helpers = new Semaphore(pool.config().count() - 1);
        this.waiting = new CollectionQueues<>(
                collection -> threads.of(collection).backlog() < LARGEST_BACKLOG, this::schedule);
    }

    @Override
    public synchronized void handle(ConsumerRecord<String, byte[]> event, Supplier<Runnable> hold) {
        if (ArchivedEvent.FileReleased.isKey(event.key())
                && Topic.ARCHIVED.decode(event.value()) instanceof ArchivedEvent.FileReleased released) {
            commits.put(released, hold.get());
            if (commits.get(released).size() == 1) {
                waiting.add(queueOf(released.collection(), released.adopted()), released);
            }
        }
    }

    /** A collection's adopted files take turns with its others, as if they were a collection of their own. */
    private static String queueOf(String collection, boolean isAdopted) {
        return isAdopted ? collection + " adopted" : collection;
    }

    private void schedule(ArchivedEvent.FileReleased event) {
        schedule(event, Duration.ZERO);
    }

    private void schedule(ArchivedEvent.FileReleased event, Duration delay) {
        threads.of(queueOf(event.collection(), event.adopted()))
                .attemptLater(
                        delay,
                        "derive from submission " + event.submission(),
                        0,
                        () -> begin(event, delay),
                        () -> schedule(event));
    }

    @Override
    public void tick() {
        waiting.admit();
    }

    @Override
    public synchronized void reset() {
        waiting.clear().forEach(commits::removeAll);
    }

    private synchronized void done(ArchivedEvent.FileReleased event) {
        commits.get(event).remove(0).run();
        if (commits.containsKey(event)) {
            schedule(event);
        }
        waiting.admit();
    }

    private void begin(ArchivedEvent.FileReleased event, Duration waited) throws IOException {
        Holdings holdings = archive.collection(event.collection());
        Receipt receipt = awaitingDerivation(holdings, event.submission());
        if (receipt == null || receipt.released() == null) {
            done(event);
            return;
        }
        if (LateFileCleanup.isErasureAtWork(holdings, receipt.released())) {
            schedule(event, Comparators.min(waited.plus(waited.dividedBy(2)).plus(SHORTEST_PAUSE), LONGEST_PAUSE));
            return;
        }
        if (receipt.accepted().segments() > 0) {
            new SegmentMarks(holdings).addMissing(FeatureLevel.lowest(bus) >= FeatureLevel.SEGMENT_MARKS);
        }
        DerivationRound round = new DerivationRound(
                holdings,
                receipt.accepted(),
                receipt.released().copy(),
                receipt.roundsAsked(),
                policyReloader.lastGood(),
                new SegmentedRecords(holdings, receipt),
                receipt.derived(),
                clock);
        AtomicBoolean isFirstTry = new AtomicBoolean(!round.mayFollowErasure());
        retryUntilDone(round, 0, () -> {
            // Only the first try can rely on the receipt that has just been read.
            if (isFirstTry.getAndSet(false) || round.isCurrent()) {
                scheduleRanges(event, round);
            } else {
                schedule(event);
            }
        });
    }

    /** The parts of a receipt that a round needs, or null if the submission is owed none. */
    private static @Nullable Receipt awaitingDerivation(Holdings holdings, String id) throws IOException {
        Accepted submission = holdings.receipts().acceptedUnlessNew(id).orElse(null);
        Rounds.Marks marks = submission == null
                ? null
                : holdings.receipts().rounds(submission).read();
        if (submission == null
                || marks == null
                || marks.asked() <= (marks.latest() == null ? 0 : marks.latest().round())) {
            return null;
        }
        Released released = holdings.receipts().released(id).orElse(null);
        // A mirror is given its derived files.
        return released == null || holdings.rules().isMirror()
                ? null
                : new Receipt(submission, List.of(), released.copy(), released, marks.asked(), marks.latest(), false);
    }

    private void scheduleRanges(ArchivedEvent.FileReleased event, DerivationRound round) throws IOException {
        if (round.mayFollowErasure()) {
            LateFileCleanup.removeAll(round);
        }
        List<Long> ranges = round.ranges();
        Map<Long, Derived> parts = new ConcurrentSkipListMap<>();
        AtomicInteger left = new AtomicInteger(ranges.size());
        for (long first : ranges) {
            derive(round, first, round.submission().workload(), parts, wasCurrent -> {
                if (left.decrementAndGet() == 0) {
                    AtomicBoolean isKnownCurrent = new AtomicBoolean(wasCurrent && ranges.size() == 1);
                    retryUntilDone(round, 0, () -> {
                        if (isKnownCurrent.getAndSet(false) || round.isCurrent()) {
                            finisher.finish(round, round.sum(parts.values()));
                            done(event);
                        } else {
                            schedule(event);
                        }
                    });
                }
            });
        }
    }

    private void retryUntilDone(DerivationRound round, long size, Task task) {
        threads.of(queueOf(round.holdings().name(), round.submission().adoption() != null))
                .insist(
                        "derive from " + round.submission().name(),
                        size,
                        round.failureReport().watching(task));
    }

    /**
     * The size of a payload shows only when it is decoded. A range that proves large starts again as a large job.
     *
     * @param then is told whether the round has just been found current
     */
    private void derive(
            DerivationRound round, long first, long workload, Map<Long, Derived> parts, Consumer<Boolean> then) {
        // The only range of a small file begins as soon as the receipt has been read.
        AtomicBoolean isFresh =
                new AtomicBoolean(workload <= Workers.SMALL && round.copy().records() <= DerivedName.ORDINALS);
        retryUntilDone(round, workload, () -> {
            long allowance = workload <= Workers.SMALL ? WorkerPool.LARGE_PAYLOAD : Long.MAX_VALUE;
            RangeDeriver deriver = new RangeDeriver(round, first, allowance);
            try {
                if (isFresh.getAndSet(false) || round.isCurrent()) {
                    parts.put(first, deriver.derive(pool, helpers, bus));
                }
            } catch (DerivedFileWriter.AllowanceExceededException e) {
                derive(round, first, Long.MAX_VALUE, parts, then);
                return;
            }
            then.accept(deriver.hasJustFoundRoundCurrent());
        });
    }

    @Override
    public Optional<ComponentFailure> failure() {
        return pool.failure();
    }

    @Override
    public boolean isFull() {
        return waiting.isFull();
    }

    @Override
    public void close() {
        // A thread that waits for a worker's reply cannot be interrupted, so the workers go first.
        threads.stop();
        pool.close();
        threads.close();
    }
}
