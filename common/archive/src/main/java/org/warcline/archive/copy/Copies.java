package org.warcline.archive.copy;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;

/**
 * Stores the generations of a submission's archive copy. A file and its table cannot appear in one move, so the table
 * comes first, under a name that holds the file's hash: whichever writer's file is stored, its table is there.
 */
public record Copies(Holdings holdings) {
    public static String path(Accepted submission, int generation) {
        return ArchiveLayout.WARCS + "/" + submission.stem() + "-" + generation + ".warc.gz";
    }

    private static String tablePath(Accepted submission, int generation, String fileSha256) {
        return Receipts.folder(submission.id()) + "/records-" + generation + "-" + fileSha256.substring(0, 16)
                + ".jsonl.gz";
    }

    /** Stores a generation, or adopts that of a writer who was quicker. */
    public Archived publish(Accepted submission, int generation, Draft file, Draft table, CopyTotals totals)
            throws IOException {
        Store store = holdings.store();
        String path = path(submission, generation);
        String tablePath = tablePath(submission, generation, file.finish());
        boolean ourTable = store.publish(table, tablePath);
        if (store.publish(file, path)) {
            StoredFile storedTable = ourTable ? table.as(tablePath) : store.measure(tablePath);
            return record(submission, totals.of(generation, file.as(path), storedTable));
        }
        Archived winner = adopt(submission, generation);
        if (!winner.table().path().equals(tablePath)) {
            new Removals(store).remove(tablePath);
        }
        return winner;
    }

    /** The latest stored generation. If its writer died before the receipt or the log entry, this makes them. */
    public Optional<Archived> settle(Accepted submission) throws IOException {
        Optional<Released> released = holdings.receipts().released(submission.id());
        if (released.isPresent()) {
            return released.map(Released::copy);
        }
        if (holdings.rules().isMirror()) {
            return Optional.empty();
        }
        Archived latest = null;
        for (int generation = 1; holdings.store().exists(path(submission, generation)); generation++) {
            latest = adopt(submission, generation);
        }
        return Optional.ofNullable(latest);
    }

    private Archived adopt(Accepted submission, int generation) throws IOException {
        Optional<Archived> recorded = holdings.receipts().archived(submission.id(), generation);
        if (recorded.isPresent()) {
            return record(submission, recorded.get());
        }
        StoredFile file = holdings.store().measure(path(submission, generation));
        StoredFile table = holdings.store().measure(tablePath(submission, generation, file.sha256()));
        CopyTotals totals = new CopyTotals();
        try (RecordTable rows = new RecordTable(holdings, table.path())) {
            for (Row row; (row = rows.next()) != null; ) {
                totals.add(row);
            }
        }
        return record(submission, totals.of(generation, file, table));
    }

    private Archived record(Accepted submission, Archived copy) throws IOException {
        Step step = holdings.step(submission, "archived " + copy.generation());
        step.include(copy.file());
        step.include(copy.table());
        Archived stored = step.put(Receipts.archivedPath(submission.id(), copy.generation()), copy, Archived.class);
        step.log();
        return stored;
    }

    /** Removes the tables of writers that died before their file was stored. */
    public void discardOtherTables(Accepted submission, Archived kept) throws IOException {
        discardOthers(
                submission,
                path -> path.contains("/records-") && !path.equals(kept.table().path()));
    }

    /** The same, and also the recipes of writers that died before the release. */
    public void discardUnused(Accepted submission, Released released) throws IOException {
        String recipes = released.recipes() == null ? null : released.recipes().path();
        discardOthers(
                submission,
                path -> Receipts.isRecipes(path)
                        ? !path.equals(recipes)
                        : path.contains("/records-")
                                && !path.equals(released.copy().table().path()));
    }

    private void discardOthers(Accepted submission, Predicate<String> unused) throws IOException {
        List<String> others = holdings.store().walk(Receipts.folder(submission.id())).stream()
                .filter(unused)
                .toList();
        // Once the submission has left incoming/, another table may belong to an erasure.
        if (!others.isEmpty() && holdings.store().exists(submission.inCustody().table())) {
            for (String path : others) {
                new Removals(holdings.store()).remove(path);
            }
        }
    }
}
