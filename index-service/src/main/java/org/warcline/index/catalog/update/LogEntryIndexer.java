package org.warcline.index.catalog.update;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.report.TakedownCounts;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.status.DiskUsage;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;
import org.warcline.index.catalog.store.CatalogKeys;
import org.warcline.index.catalog.store.CatalogProgress;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.CollectionSummary;
import org.warcline.index.catalog.store.LogGap;
import org.warcline.index.catalog.store.MonthEntry;
import org.warcline.index.catalog.store.WarcFileEntry;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.state.StateChanges;

/** Takes the files and the annotations of log entries into the catalogue, and marks their submissions as stale. */
record LogEntryIndexer(Holdings holdings, CollectionCatalog catalog, ParallelReads reads) {
    private static final int ENTRIES_A_STEP = 256;

    /** It has either the entry, with the size of its file, or the gap. */
    private record Reading(
            long number,
            @Nullable LogEntry entry,
            long size,
            @Nullable LogGap gap) {}

    /** What the last entry that names a path says of it. A removed file has size 0. */
    record LoggedSize(long entry, String at, long size) {}

    /** Goes some way towards the last entry. */
    void advance(long last) throws IOException {
        CatalogProgress progress = catalog.progress();
        long reached = progress.entry();
        StateChanges changes = new StateChanges(catalog.database());
        for (Reading reading : reads.all(
                LongStream.rangeClosed(reached + 1, Math.min(last, reached + ENTRIES_A_STEP))
                        .boxed()
                        .toList(),
                this::read)) {
            apply(reading, changes);
            reached = reading.number;
            // One file of annotations may have 100,000 of them.
            if (reading.entry != null && LogEntry.ANNOTATIONS.equals(reading.entry.kind())) {
                changes.put(keys().progress(), progress.atEntry(reached, ""));
                changes.store();
                changes = new StateChanges(catalog.database());
            }
        }
        changes.put(keys().progress(), progress.atEntry(reached, sha256(reached)));
        changes.store();
    }

    /** The damaged files may have been put back since. */
    void retryGaps() throws IOException {
        for (List<Long> some : Lists.partition(catalog.gaps().map(LogGap::entry).toList(), ENTRIES_A_STEP)) {
            for (Reading reading : reads.all(some, this::read)) {
                StateChanges changes = new StateChanges(catalog.database());
                changes.delete(keys().gap(CatalogKeys.place(reading.number, 0)));
                apply(reading, changes);
                changes.store();
            }
        }
    }

    /** Empty if the entry cannot be read. */
    String sha256(long number) throws IOException {
        try {
            return number == 0 ? "" : holdings.log().file(number).sha256();
        } catch (IOException e) {
            requireDamage(e);
            return "";
        }
    }

    private Reading read(long number) throws IOException {
        try {
            Log.SizedEntry stored = holdings.log().requireSized(number);
            return new Reading(number, stored.entry(), stored.size(), null);
        } catch (IOException e) {
            requireDamage(e);
            return new Reading(
                    number, null, 0, new LogGap(number, Failures.describe(e), !hasAllAnnotationEntries(), true));
        }
    }

    /** Each entry of annotations names the one before it, so a damaged entry of another kind is not among them. */
    private boolean hasAllAnnotationEntries() throws IOException {
        try {
            holdings.log().ofKind(LogEntry.ANNOTATIONS);
            return true;
        } catch (IOException e) {
            requireDamage(e);
            return false;
        }
    }

    private void apply(Reading reading, StateChanges changes) throws IOException {
        LogEntry entry = reading.entry;
        if (entry == null) {
            note(requireNonNull(reading.gap), changes);
            return;
        }
        entry.submission().ifPresent(id -> changes.put(keys().stale(id), id));
        if (entry.takedown() != null && entry.takedown().submission() != null) {
            // Their receipts are shown by the rules, which must not be older than this entry.
            holdings.rulesUpTo(entry.number());
            entry.takedown().submission().affected().forEach(id -> changes.put(keys().stale(id), id));
        }
        if (entry.step().endsWith(" released")) {
            entry.submission()
                    .ifPresent(id -> changes.put(keys().uncompared(CatalogKeys.place(entry.number(), 0)), id));
        }
        if (entry.takedown() != null && entry.takedown().finishes() != null) {
            // An erasure's last changes to the rounds of derivation come after its other entries.
            catalog.database()
                    .scan(keys().unsettled(""))
                    .map(row -> row.value(String.class))
                    .forEach(id -> changes.put(keys().stale(id), id));
        }
        for (int within = 0; within < entry.added().size(); within++) {
            StoredFile file = entry.added().get(within);
            // A step may be logged twice, and an entry that was damaged is read after those that follow it.
            if (noteSize(
                            file.path(),
                            new LoggedSize(
                                    entry.number(),
                                    entry.at(),
                                    holdings.adopted().isOutside(file.path()) ? 0 : file.size()),
                            changes)
                    && isCatalogued(file)
                    && changes.get(keys().file(file.path()), String[].class).isEmpty()) {
                if (LogEntry.ANNOTATIONS.equals(entry.kind())) {
                    addAnnotations(entry, file, changes);
                } else if (ArchiveLayout.isIn(ArchiveLayout.WARCS, file.path())) {
                    addWarcFile(new WarcFileEntry(entry.number(), entry.at(), file), within, changes);
                }
            }
        }
        if (entry.adoption() != null && entry.adoption().takenIn() != null) {
            entry.adoption()
                    .takenIn()
                    .forEach(file ->
                            noteSize(file.path(), new LoggedSize(entry.number(), entry.at(), file.size()), changes));
        }
        for (StoredFile file : entry.removed()) {
            if (noteSize(file.path(), new LoggedSize(entry.number(), entry.at(), 0), changes) && isCatalogued(file)) {
                remove(file, changes);
            }
        }
        addUsage(DiskUsage.of(Log.path(entry.number()), reading.size), entry.at(), changes);
        Takedown order = entry.takedown();
        if (order != null) {
            MonthEntry.change(changes, keys(), entry.at(), month -> month.plus(TakedownCounts.of(order)));
        }
    }

    /** Returns false, and notes nothing, if a later entry has named the path. */
    private boolean noteSize(String path, LoggedSize now, StateChanges changes) {
        LoggedSize before = changes.get(keys().size(path), LoggedSize.class).orElse(new LoggedSize(0, now.at, 0));
        if (before.entry > now.entry) {
            return false;
        }
        changes.put(keys().size(path), now);
        addUsage(DiskUsage.of(path, -before.size), before.at, changes);
        addUsage(DiskUsage.of(path, now.size), now.at, changes);
        return true;
    }

    private void addUsage(DiskUsage more, String loggedAt, StateChanges changes) {
        MonthEntry.change(changes, keys(), loggedAt, month -> month.plusLogged(more.total()));
        changes.put(
                keys().logged(),
                changes.get(keys().logged(), DiskUsage.class)
                        .orElse(DiskUsage.NONE)
                        .plus(more));
    }

    private static boolean isCatalogued(StoredFile file) {
        return ArchiveLayout.isIn(ArchiveLayout.WARCS, file.path()) || ArchiveLayout.holdsAnnotations(file.path());
    }

    private void addWarcFile(WarcFileEntry warc, int within, StateChanges changes) {
        String key = keys().warcFile(CatalogKeys.place(warc.entry(), within));
        changes.put(key, warc);
        changes.put(keys().file(warc.file().path()), new String[] {key});
        countWarcFiles(1, changes);
    }

    private void addAnnotations(LogEntry entry, StoredFile file, StateChanges changes) throws IOException {
        List<Annotation> annotations;
        try {
            annotations = new Annotations(holdings).in(file.path());
        } catch (IOException e) {
            requireDamage(e);
            note(new LogGap(entry.number(), Failures.describe(e), true, false), changes);
            return;
        }
        String[] made = new String[annotations.size()];
        for (int within = 0; within < made.length; within++) {
            Annotation annotation = annotations.get(within);
            made[within] = keys().annotation(
                            annotation.about().submission(),
                            annotation.about().ordinal(),
                            annotation.at() + " " + CatalogKeys.place(entry.number(), within));
            changes.put(made[within], annotation);
        }
        changes.put(keys().file(file.path()), made);
    }

    private void remove(StoredFile file, StateChanges changes) {
        for (String key : changes.get(keys().file(file.path()), String[].class).orElse(new String[0])) {
            changes.delete(key);
            if (key.startsWith(keys().warcFile(""))) {
                countWarcFiles(-1, changes);
            }
        }
        changes.delete(keys().file(file.path()));
    }

    private void countWarcFiles(int more, StateChanges changes) {
        changes.put(
                keys().summary(),
                changes.get(keys().summary(), CollectionSummary.class)
                        .orElse(CollectionSummary.NONE)
                        .plusWarcFiles(more));
    }

    private void note(LogGap gap, StateChanges changes) {
        changes.put(keys().gap(CatalogKeys.place(gap.entry(), 0)), gap);
    }

    /** A store that is down says nothing of any one file. */
    private void requireDamage(IOException failure) throws IOException {
        if (!holdings.store().blamesFile(failure)
                && !ClosedCollectionException.caused(failure)
                && !NewerFormatException.caused(failure)) {
            throw failure;
        }
    }

    private CatalogKeys keys() {
        return catalog.keys();
    }
}
