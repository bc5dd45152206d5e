package org.warcline.convert.derive;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Rounds;
import org.warcline.convert.policy.Policies;
import org.warcline.convert.worker.WorkerPool;
import org.warcline.events.Bus;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Failure;
import org.warcline.events.run.Workers;
import org.warcline.service.metrics.Count;
import org.warcline.service.metrics.Metrics;

/** Takes up each submission that is owed a round once its archive file is final, and shares its ranges out. */
public final class Deriving implements EventLoop.Handler {
    private static final int LARGEST_BACKLOG = 32;

    private final Archive archive;
    private final Bus bus;
    private final Policies policies;
    private final WorkerPool pool;
    private final Workers threads;
    private final Metrics metrics;

    /** What ends the hold of each event, by submission. The first is being worked on, and the others wait for it. */
    private final ListMultimap<ArchivedEvent.FileReleased, Runnable> held = ArrayListMultimap.create();

    public Deriving(Archive archive, Bus bus, Policies policies, WorkerPool pool, Metrics metrics) {
        this.metrics = metrics;
        this.archive = archive;
        this.bus = bus;
        this.policies = policies;
        this.pool = pool;
        // One more keeps the workers busy while the others read and compress.
        this.threads = new Workers("convert", pool.config().count() + 1);
    }

    @Override
    public synchronized void handle(ConsumerRecord<String, byte[]> event, Supplier<Runnable> hold) {
        if (ArchivedEvent.FileReleased.isKey(event.key())
                && Topic.ARCHIVED.decode(event.value()) instanceof ArchivedEvent.FileReleased released) {
            held.put(released, hold.get());
            if (held.get(released).size() == 1) {
                take(released);
            }
        }
    }

    private void take(ArchivedEvent.FileReleased event) {
        threads.insist("derive from submission " + event.submission(), 0, () -> begin(event));
    }

    private synchronized void done(ArchivedEvent.FileReleased event) {
        held.get(event).remove(0).run();
        if (held.containsKey(event)) {
            take(event);
        }
    }

    private void begin(ArchivedEvent.FileReleased event) throws IOException {
        Holdings holdings = archive.collection(event.collection());
        Receipt receipt = holdings.receipts().receipt(event.submission()).orElse(null);
        if (receipt == null || receipt.released() == null || !receipt.awaitsDerivation()) {
            done(event);
            return;
        }
        Round round = new Round(
                holdings,
                receipt.accepted(),
                receipt.released().copy(),
                receipt.roundsAsked(),
                policies.lastGood(),
                new SegmentedRecords(holdings, receipt),
                receipt.derived());
        List<Long> ranges = round.ranges();
        Map<Long, Derived> parts = new ConcurrentSkipListMap<>();
        AtomicInteger left = new AtomicInteger(ranges.size());
        String what = "derive from " + round.submission().name();
        for (long first : ranges) {
            threads.insist(what, round.copy().file().size(), () -> {
                if (round.isCurrent()) {
                    parts.put(first, new Range(round, first).derive(pool, bus));
                }
                if (left.decrementAndGet() == 0) {
                    threads.insist(what, 0, () -> {
                        if (round.isCurrent()) {
                            finish(round, round.sum(parts.values()));
                            done(event);
                        } else {
                            take(event);
                        }
                    });
                }
            });
        }
    }

    private void finish(Round round, Derived result) throws IOException {
        Holdings holdings = round.holdings();
        // This file may have brought the last segment of a record that begins in another.
        for (Accepted owner : round.before() == null ? round.segmented().owners() : Set.<Accepted>of()) {
            Rounds rounds = holdings.receipts().rounds(owner);
            if (!owner.id().equals(round.submission().id()) && rounds.asked() > 0) {
                rounds.ask();
                new Announcements(bus).released(holdings, owner);
            }
        }
        holdings.receipts().rounds(round.submission()).finish(result);
        Derived before = round.before();
        metrics.add(Count.CONVERSIONS, Math.max(0, result.conversions() - (before == null ? 0 : before.conversions())));
        metrics.add(Count.UNCONVERTED, Math.max(0, result.failures() - (before == null ? 0 : before.failures())));
    }

    @Override
    public Optional<Failure> failure() {
        return pool.failure();
    }

    @Override
    public boolean isFull() {
        return threads.backlog() >= LARGEST_BACKLOG;
    }

    @Override
    public void close() {
        // A thread that waits for a worker's reply cannot be interrupted, so the workers go first.
        threads.stop();
        pool.close();
        threads.close();
    }
}
