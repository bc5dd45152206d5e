package org.warcline.dedupe.rebuild;

import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.warcline.api.collection.RebuildResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.status.IndexGaps;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.platform.concurrent.ParallelReads;

/**
 * Announces again all that one collection has stored, several submissions at a time. It notes how far it has come, so
 * that another process can go on after a kill. If it fails for some submissions, running it again sends only those.
 */
final class CollectionRebuild {
    private static final int THREADS = 8;
    private static final int SUBMISSIONS_A_STEP = 128;

    private final Holdings holdings;
    private final SubmissionResender resender;
    private final IndexGaps gaps;
    private final boolean isFill;
    private final Clock clock;

    private final Map<String, Archived> unreleased = new HashMap<>();
    private final Set<String> unwritten = new HashSet<>();
    private final Map<String, IOException> failed = new TreeMap<>();
    private final Map<String, IOException> damagedDerived = new HashMap<>();
    private RebuildCheckpoint reached;

    /** @param isFill whether the index answers from these events as they arrive, and so must know what it lacks */
    CollectionRebuild(
            Holdings holdings, OriginalsAnnouncer originals, boolean isFill, RebuildCheckpoint from, Clock clock) {
        this.holdings = holdings;
        this.resender = new SubmissionResender(holdings, originals);
        this.gaps = new IndexGaps(holdings);
        this.isFill = isFill;
        this.reached = from;
        this.clock = clock;
    }

    /** Goes on past a submission whose own files fail it, and throws the first such failure at the end. */
    RebuildResult run(Consumer<String> progress) throws IOException {
        try (ParallelReads threads = ParallelReads.of("rebuild", THREADS)) {
            send(threads, reached.unfinished(), reached.after());
            holdings.receipts().forEachPage(reached.after(), SUBMISSIONS_A_STEP, ids -> {
                send(threads, ids, ids.get(ids.size() - 1));
                progress.accept(reached.progress());
                if (ids.size() == SUBMISSIONS_A_STEP) {
                    save();
                }
            });
        }
        return finish();
    }

    private void send(ParallelReads threads, List<String> ids, String after) throws IOException {
        long files = reached.files();
        long records = reached.records();
        List<String> unfinished = new ArrayList<>(reached.unfinished());
        unfinished.removeAll(new HashSet<>(ids));
        for (SubmissionResender.Outcome outcome : threads.all(ids, id -> resender.send(id, failed.containsKey(id)))) {
            note(outcome);
            Archived copy = outcome.copy();
            if (copy != null && outcome.isReleased()) {
                files++;
                records += copy.records();
            } else {
                unfinished.add(outcome.id());
            }
        }
        reached = new RebuildCheckpoint(
                reached.rebuild(), reached.conditions(), clock.instant().toString(), after, files, records, unfinished);
    }

    private void note(SubmissionResender.Outcome outcome) throws IOException {
        String id = outcome.id();
        unwritten.remove(id);
        unreleased.remove(id);
        IOException failure = outcome.failure();
        if (failure != null) {
            // Only once, or a note that was dismissed would come back.
            if (failed.put(id, failure) == null && isFill) {
                gaps.note(IndexGaps.CAPTURES, id, failure);
            }
            return;
        }
        if (failed.remove(id) != null) {
            gaps.close(IndexGaps.CAPTURES, id);
        }
        Archived copy = outcome.copy();
        if (copy == null) {
            unwritten.add(id);
        } else if (!outcome.isReleased()) {
            unreleased.put(id, copy);
        }
        Optional.ofNullable(outcome.damagedDerived()).ifPresent(damage -> damagedDerived.put(id, damage));
    }

    /** Damage to derived files is noted only at the end, so no checkpoint may lead past it. */
    private void save() {
        try {
            if (damagedDerived.isEmpty()) {
                RebuildCheckpoint.register(holdings, isFill).set(reached);
            }
        } catch (IOException readOnly) {
            // It only saves work.
        }
    }

    private RebuildResult finish() throws IOException {
        for (Archived copy : unreleased.values()) {
            if (holdings.store().exists(copy.table().path())) {
                resender.originals().announceAwaitedOriginals(holdings, copy, unwritten);
            }
        }
        if (!isFill) {
            // Whoever mends a file, or takes it away, needs the next rebuild to begin afresh.
            RebuildCheckpoint.register(holdings, false).clear();
            if (failed.isEmpty()) {
                gaps.closeAll(IndexGaps.CAPTURES);
                gaps.closeAll(IndexGaps.DERIVED);
            }
        }
        for (Map.Entry<String, IOException> damaged : damagedDerived.entrySet()) {
            gaps.note(IndexGaps.DERIVED, damaged.getKey(), damaged.getValue());
        }
        damagedDerived.clear();
        if (!failed.isEmpty()) {
            throw failed.values().iterator().next();
        }
        return new RebuildResult(
                reached.rebuild(),
                reached.files() + unreleased.size(),
                reached.records()
                        + unreleased.values().stream()
                                .mapToLong(Archived::records)
                                .sum());
    }
}
