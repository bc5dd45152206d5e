package org.warcline.index.publish.oai.items;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.ReentrantLock;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.store.StoredFile;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;

/** Brings one collection's items up to its catalogue. The datestamps come from the log, so every replica finds the same ones. Each step can be repeated after a kill. */
final class ItemUpdater {
    private final Holdings holdings;
    private final ShardProvider shards;
    private final Clock clock;
    private final ReentrantLock running = new ReentrantLock(true);

    private RulesAtEntry rules = new RulesAtEntry();

    /** The entry that those rules are for, or -1. */
    private long rulesEntry = -1;

    ItemUpdater(Holdings holdings, ShardProvider shards, Clock clock) {
        this.holdings = holdings;
        this.shards = shards;
        this.clock = clock;
    }

    /** Returns false if it has run out of patience, or has to wait for the index. The next call goes on. */
    boolean update(ItemStore store, Duration patience) throws IOException {
        Stopwatch spent = Stopwatch.createStarted();
        if (!Uninterruptibles.tryLockUninterruptibly(running, patience)) {
            return false;
        }
        try {
            long done = store.progress().orElse(0L);
            long last = store.catalog().progress().entry();
            loadRules(store, done);
            CdxIndex index = new CdxIndex(holdings, shards).withBlocked();
            ItemIds ids = done < last ? ItemIds.of(holdings) : null;
            for (; ids != null && done < last; done++) {
                if (spent.elapsed().compareTo(patience) > 0
                        || !apply(holdings.log().require(done + 1), index, store, ids)) {
                    return false;
                }
                store.setProgress(done + 1);
                rulesEntry = done + 1;
            }
            applyLapses(index, store, done, clock.instant());
            return true;
        } finally {
            running.unlock();
        }
    }

    private void loadRules(ItemStore store, long entry) {
        if (rulesEntry != entry) {
            rules = new RulesAtEntry();
            store.ruleChanges().filter(change -> change.number() <= entry).forEach(rules::add);
            rulesEntry = entry;
        }
    }

    private boolean apply(LogEntry entry, CdxIndex index, ItemStore store, ItemIds ids) throws IOException {
        // A mirror's harvesters must find what has reached the mirror since they last came.
        Instant time = holdings.rules().isMirror()
                ? holdings.store().modified(Log.path(entry.number()))
                : Instant.parse(entry.at());
        applyLapses(index, store, entry.number() - 1, time);
        if (entry.takedown() != null || entry.settings() != null) {
            rulesEntry = -1;
            store.addRuleChange(entry);
            rules.add(entry);
        }
        ItemVisibilityReview review = new ItemVisibilityReview(index, store, rules, entry.number(), time);
        ItemCaptureIndexer captures = new ItemCaptureIndexer(holdings, ids, review);
        if (entry.number() == 1) {
            store.save(review.changed(captures.itemOf(Item.COLLECTION)));
        }
        if (entry.settings() != null) {
            store.withKeysFrom("").forEach(item -> store.save(review.changed(item)));
        }
        if (entry.takedown() != null) {
            new ItemTakedownIndexer(holdings, review).apply(entry.takedown());
        }
        String submission = entry.submission().orElse(null);
        for (StoredFile file : entry.added()) {
            DerivedName derived = DerivedName.of(file.path()).orElse(null);
            if (ArchiveLayout.holdsAnnotations(file.path()) && derived == null) {
                captures.addAnnotations(file, entry.number());
            } else if (derived != null
                    && submission != null
                    && !captures.addTitles(submission, derived, clock.instant())) {
                return false;
            }
        }
        return submission == null || !entry.isFinalCopy() || captures.addSubmission(submission);
    }

    private void applyLapses(CdxIndex index, ItemStore store, long entry, Instant until) {
        for (Item due;
                (due = store.nextToLapse().orElse(null)) != null
                        && !Instant.parse(requireNonNull(due.nextLapse())).isAfter(until); ) {
            store.save(
                    new ItemVisibilityReview(index, store, rules, entry, Instant.parse(requireNonNull(due.nextLapse())))
                            .changed(due));
        }
    }
}
