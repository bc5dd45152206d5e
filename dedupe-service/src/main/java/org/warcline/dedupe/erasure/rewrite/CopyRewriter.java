package org.warcline.dedupe.erasure.rewrite;

import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.CopyTotals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.table.TableWriter;
import org.warcline.dedupe.erasure.plan.RecordEdit;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.framing.Container;
import org.warcline.warc.record.WarcDate;

/** Writes the next generation of a released archive copy, with some records edited. */
public final class CopyRewriter {
    private CopyRewriter() {}

    /**
     * Once this returns, the receipt leads to the new generation. The old one is left for the {@link RewriteCleanup}.
     */
    public static void write(
            Holdings holdings,
            Accepted submission,
            Archived before,
            Map<Long, RecordEdit> edits,
            long erasure,
            Clock clock)
            throws IOException {
        int generation = before.generation() + 1;
        Released released =
                holdings.receipts().releasedWithAdditions(submission.id()).orElseThrow();
        // Recipes are content. They go as soon as the file loses a record, and can then no longer give it back.
        boolean keepsRecipes = submission.framing().container() != Container.PLAIN
                && released.isRebuiltExactly(submission)
                && released.originalOf(submission).isEmpty()
                && edits.values().stream().noneMatch(RecordEdit.Erase.class::isInstance);
        Archived copy;
        StoredFile newRecipes;
        long erased;
        try (RandomAccessInput input = holdings.store().open(before.file().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Spool spool = new Spool(holdings.scratch());
                Spool joined = new Spool(holdings.scratch());
                Draft file = holdings.store().draft();
                GzipWriter out = new GzipWriter(file, GzipWriter.NORMAL);
                TableWriter table = new TableWriter(holdings);
                RecipeEditor recipes = keepsRecipes ? new RecipeEditor(holdings, released) : null) {
            RecordEditor editor = new RecordEditor(holdings, erasure, reader, out, spool, joined);
            Bytes old = Bytes.of(input, RecordReader.WINDOW);
            CopyTotals totals = new CopyTotals();
            AdoptedRewrite.Places places = new AdoptedRewrite.Places();
            RecordTable.each(holdings, before, row -> {
                RecordEdit edit = edits.get(row.ordinal());
                // A record that is to go is not read, so damage in it does no harm.
                Bytes member =
                        edit instanceof RecordEdit.Erase ? old.slice(0, 0) : checkedMember(holdings, before, row, old);
                Row stored =
                        recipes == null ? editor.write(row, member, edit) : recipes.write(row, member, edit, editor);
                places.add(row, stored, edit != null);
                table.add(stored);
                totals.add(stored);
            });
            if (recipes != null) {
                recipes.finish(before.records());
            }
            // A writer that was frozen for long must not bring back a generation that has been superseded.
            if (!holdings.receipts().latestCopy(submission.id()).equals(Optional.of(before))) {
                return;
            }
            Draft rows = table.finish();
            copy = holdings.adopted().isOutside(before.file().path())
                    ? holdings.copies()
                            .publish(
                                    submission,
                                    generation,
                                    file,
                                    rows,
                                    totals,
                                    new AdoptedRewrite(holdings, before, places, file)::publish)
                    : holdings.copies().publish(submission, generation, file, rows, totals);
            erased = countErased(holdings, copy);
            newRecipes = recipes == null || erased > 0
                    ? null
                    : copy.file().sha256().equals(file.finish())
                            ? recipes.publish(submission, copy)
                            : RecipeEditor.remake(holdings, submission, copy);
        }
        holdings.store()
                .put(
                        Receipts.revisedPath(submission.id(), generation),
                        Json.document(receipt(submission, released, copy, newRecipes, erased, erasure, clock)));
    }

    private static Bytes checkedMember(Holdings holdings, Archived copy, Row row, Bytes file) throws IOException {
        if (!row.isIntactIn(file)) {
            throw new UndecodableException("%s has changed at offset %d"
                    .formatted(holdings.store().describe(copy.file().path()), row.offset()));
        }
        return row.memberIn(file);
    }

    /** Counts from the stored table, because an earlier try may have written that. */
    private static long countErased(Holdings holdings, Archived copy) throws IOException {
        AtomicLong erased = new AtomicLong();
        RecordTable.each(holdings, copy, row -> erased.addAndGet(row.erased() == null ? 0 : 1));
        return erased.get();
    }

    private static Released receipt(
            Accepted submission,
            Released before,
            Archived copy,
            @Nullable StoredFile recipes,
            long erased,
            long erasure,
            Clock clock) {
        List<StoredFile> superseded = new ArrayList<>();
        Optional<String> original = before.originalOf(submission);
        if (erased > 0 && original.isPresent()) {
            superseded.add(new StoredFile(original.get(), submission.size(), submission.id()));
        }
        Optional.ofNullable(before.recipes()).ifPresent(superseded::add);
        // The old table is deleted last. While it exists, the cleanup is unfinished.
        superseded.addAll(List.of(before.copy().file(), before.copy().table()));
        return new Released(
                WarcDate.of(clock.instant()),
                copy,
                superseded,
                erasure,
                erased,
                recipes,
                erased > 0 ? null : before.original());
    }
}
