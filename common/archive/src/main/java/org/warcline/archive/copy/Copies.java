package org.warcline.archive.copy;

import java.io.IOException;
import java.util.BitSet;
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
import org.warcline.archive.table.TableWriter;
import org.warcline.warc.compression.GzipWriter;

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

    /** Stores a generation, or takes that of a writer who was quicker. */
    public Archived publish(Accepted submission, int generation, Draft file, Draft table, CopyTotals totals)
            throws IOException {
        return publish(
                submission,
                generation,
                file,
                table,
                totals,
                path -> holdings.store().publish(file, path));
    }

    /** Makes a file appear at a path. Returns false if one is there already. */
    public interface Publication {
        boolean at(String path) throws IOException;
    }

    /** The same for a file that need not be stored as it is, such as one that is put together from an adopted file. */
    public Archived publish(
            Accepted submission, int generation, Draft file, Draft table, CopyTotals totals, Publication publication)
            throws IOException {
        Store store = holdings.store();
        String path = path(submission, generation);
        String tablePath = tablePath(submission, generation, file.finish());
        boolean ourTable = store.publish(table, tablePath);
        if (publication.at(path)) {
            StoredFile storedTable = ourTable ? table.as(tablePath) : store.measure(tablePath);
            return record(submission, totals.of(generation, file.as(path), storedTable));
        }
        Archived winner = recover(submission, generation);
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
            latest = recover(submission, generation);
        }
        return Optional.ofNullable(latest);
    }

    private Archived recover(Accepted submission, int generation) throws IOException {
        Optional<Archived> recorded = holdings.receipts().archived(submission.id(), generation);
        if (recorded.isPresent()) {
            return record(submission, recorded.get());
        }
        if (generation == 1 && submission.adoption() != null) {
            return ofAdopted(submission, submission.adoption());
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

    /** Its file is there from the start, and its table in incoming/ lacks only which records may be originals. */
    private Archived ofAdopted(Accepted submission, Accepted.Adoption adoption) throws IOException {
        Store store = holdings.store();
        BitSet barred = submission.inCustody().readBarred(store);
        try (RecordTable rows =
                        RecordTable.recent(holdings, submission.inCustody().table());
                TableWriter table = new TableWriter(holdings)) {
            CopyTotals totals = new CopyTotals();
            for (Row row; (row = rows.next()) != null; ) {
                Row stored = row.storedAs(
                        new GzipWriter.Member(row.offset(), row.length(), row.checksum()),
                        !adoption.lent() || barred.get((int) row.ordinal()),
                        null);
                table.add(stored);
                totals.add(stored);
            }
            Draft draft = table.finish();
            String tablePath = tablePath(submission, 1, adoption.sha256());
            return record(
                    submission,
                    totals.of(
                            1,
                            new StoredFile(path(submission, 1), adoption.size(), adoption.sha256()),
                            store.publish(draft, tablePath) ? draft.as(tablePath) : store.measure(tablePath)));
        }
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
                path -> Receipts.isRecordTable(path)
                        && !path.equals(kept.table().path()));
    }

    /** The same, and also the recipes of writers that died before the release. */
    public void discardUnused(Accepted submission, Released released) throws IOException {
        String recipes = released.recipes() == null ? null : released.recipes().path();
        discardOthers(
                submission,
                path -> Receipts.isRecipes(path)
                        ? !path.equals(recipes)
                        : Receipts.isRecordTable(path)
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
