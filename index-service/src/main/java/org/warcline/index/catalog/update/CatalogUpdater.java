package org.warcline.index.catalog.update;

import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.index.catalog.store.CatalogKeys;
import org.warcline.index.catalog.store.CatalogProgress;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.state.StateChanges;
import org.warcline.platform.state.StateDatabase;

/**
 * Brings one collection's catalogue up to date. What that costs depends on what has changed since the last time, and
 * not on the size of the collection. Notices only make it quicker: it finds every change from the archive alone, except
 * a round of derivation that is asked for and stores no file.
 */
public final class CatalogUpdater {
    /** So many unsettled receipts are read again each time, in turn, in case the notice of their end was lost. */
    private static final int UNSETTLED_A_TIME = 4;

    private final Holdings holdings;
    private final CollectionCatalog catalog;
    private final LogEntryIndexer log;
    private final ReceiptIndexer receipts;
    private final ReentrantLock running = new ReentrantLock(true);
    private final Queue<String> noticed = new ConcurrentLinkedQueue<>();
    private @Nullable String lastRechecked;
    private boolean hasComparedLog;

    public CatalogUpdater(Holdings holdings, StateDatabase database, ParallelReads reads) {
        this.holdings = holdings;
        this.catalog = new CollectionCatalog(database, new CatalogKeys(holdings.name()));
        this.log = new LogEntryIndexer(holdings, catalog, reads);
        this.receipts = new ReceiptIndexer(holdings, catalog, reads);
    }

    public CollectionCatalog catalog() {
        return catalog;
    }

    /** Has the next update read a submission's receipt again. It does not wait. */
    public void recheck(String submission) {
        noticed.add(submission);
    }

    /**
     * Returns whether the catalogue has all that the archive had when this was called. If not, the next call goes on.
     *
     * @param rebuild the ID of the collection's latest rebuild, or an empty text
     * @param patience after this long it begins no further step
     * @param isInBackground whether it is enough to reach the last entry of which there has been word
     */
    public boolean update(String rebuild, Duration patience, boolean isInBackground) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        if (!Uninterruptibles.tryLockUninterruptibly(running, patience)) {
            return false;
        }
        try {
            long last = findChanges(rebuild, isInBackground);
            // A later survey must not keep the catalogue from being used, so it takes only one step each time.
            boolean maySurvey = true;
            boolean mayRetryGaps = true;
            do {
                CatalogProgress progress = catalog.progress();
                if (progress.entry() < last) {
                    log.advance(last);
                } else if (mayRetryGaps) {
                    // After the later entries, which may have removed a file that seemed to be missing.
                    log.retryGaps();
                    mayRetryGaps = false;
                } else if (progress.survey() != null && (maySurvey || !progress.surveyed())) {
                    new ReceiptSurvey(holdings, catalog).advance();
                    maySurvey = false;
                } else if (!receipts.advance()) {
                    return true;
                }
            } while (System.nanoTime() - deadline < 0);
            return false;
        } finally {
            running.unlock();
        }
    }

    /** Marks the receipts that may have changed without a log entry, and returns the number of the last entry. */
    private long findChanges(String rebuild, boolean isInBackground) throws IOException {
        // In this order, a submission that has just left incoming/ is within the log.
        Set<String> incoming =
                Custody.list(holdings.store()).stream().map(Custody::submission).collect(Collectors.toSet());
        long heard = isInBackground ? holdings.log().lastHeard() : 0;
        long last = heard > 0 && heard >= catalog.progress().entry()
                ? heard
                : holdings.log().last();
        boolean isNewRebuild =
                !rebuild.isEmpty() && !rebuild.equals(catalog.progress().rebuild());
        forgetIfReplaced(last, isNewRebuild);

        CatalogKeys keys = catalog.keys();
        Set<String> stale = new HashSet<>(
                Sets.symmetricDifference(incoming, ids(catalog.database().scan(keys.inCustody("")))));
        stale.addAll(nextUnsettled());
        for (String id; (id = noticed.poll()) != null; ) {
            stale.add(id);
        }
        StateChanges changes = new StateChanges(catalog.database());
        stale.forEach(id -> changes.put(keys.stale(id), id));
        if (isNewRebuild) {
            changes.put(keys.progress(), catalog.progress().afterRebuild(rebuild));
        }
        changes.store();
        return last;
    }

    /** A collection may have been replaced by its backup, or by another of the same name. */
    private void forgetIfReplaced(long last, boolean isNewRebuild) throws IOException {
        CatalogProgress progress = catalog.progress();
        boolean compares = (isNewRebuild || !hasComparedLog || last != progress.entry())
                && !progress.sha256().isEmpty();
        String stored = compares ? log.sha256(progress.entry()) : "";
        if (last < progress.entry() || (!stored.isEmpty() && !stored.equals(progress.sha256()))) {
            catalog.database().deleteAll(catalog.keys().all());
        }
        hasComparedLog = true;
    }

    private Set<String> nextUnsettled() {
        String prefix = catalog.keys().unsettled("");
        List<StateDatabase.Row> next = Stream.concat(
                        catalog.database().scan(prefix, lastRechecked, false),
                        catalog.database().scan(prefix))
                .limit(UNSETTLED_A_TIME)
                .toList();
        lastRechecked = next.isEmpty() ? null : next.get(next.size() - 1).key();
        return ids(next.stream());
    }

    private static Set<String> ids(Stream<StateDatabase.Row> rows) {
        return rows.map(row -> row.value(String.class)).collect(Collectors.toSet());
    }
}
