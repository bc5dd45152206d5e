package org.warcline.dedupe.erasure.rewrite;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.provenance.Tool;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.announce.CopyAnnouncer;

/**
 * Finishes the work after an erasure has rewritten an archive copy. It tells the indexes, removes what was derived
 * from the erased records, and deletes the old files. Each part can safely be repeated.
 */
public record RewriteCleanup(Holdings holdings, CopyAnnouncer announcer, Order order) {
    public static boolean isNeeded(Holdings holdings, Released revised) throws IOException {
        return revised.erasure() != null
                && holdings.store()
                        .exists(requireNonNull(Iterables.getLast(revised.superseded()))
                                .path());
    }

    public void run(Accepted submission, Released revised) throws IOException {
        Archived copy = revised.copy();
        Archived before = generation(submission, copy.generation() - 1);
        BitSet erased = new BitSet();
        RecordTable.each(holdings, copy, row -> erased.set((int) row.ordinal(), row.erased() != null));
        BitSet newlyErased = new BitSet();
        RecordTable.each(
                holdings,
                before,
                row -> newlyErased.set((int) row.ordinal(), erased.get((int) row.ordinal()) && row.erased() == null));
        announcer.originalsErased(holdings, submission, before, newlyErased);
        announcer.originals(holdings, submission, copy);
        announcer.revised(holdings, submission, revised);
        if (new DerivedFilePurge(holdings, announcer, order, submission, copy.generation(), erased).run()) {
            announcer.derivationRequested(holdings, submission);
        }
        if (!newlyErased.isEmpty()) {
            removeOldVersions(submission, before);
        }
        Step step = new Step(
                holdings.store(), holdings.log(), submission.id() + " revised " + copy.generation(), order.number());
        Provenance.record(
                holdings,
                step,
                submission,
                Provenance.erasureStep(copy.generation()),
                List.of(event(copy, newlyErased.cardinality())));
        step.include(holdings.store().measure(Receipts.revisedPath(submission.id(), copy.generation())));
        Optional.ofNullable(revised.recipes()).ifPresent(step::include);
        List<StoredFile> removed = new ArrayList<>(addedMeanwhile(submission, revised));
        removed.addAll(revised.superseded());
        discardUnusedRecipes(submission, revised, removed);
        step.logAndRemove(removed);
    }

    /** What a new submission of the file has added to the old generation, while the new one was being written. */
    private List<StoredFile> addedMeanwhile(Accepted submission, Released revised) throws IOException {
        return holdings
                .receipts()
                .additions(submission.id())
                .latest(revised.copy().generation() - 1)
                .stream()
                .flatMap(added -> Stream.of(added.recipes(), added.original()))
                .filter(Objects::nonNull)
                .filter(file -> !revised.superseded().contains(file) && !file.equals(revised.original()))
                .toList();
    }

    /** A writer that was killed may have left recipes that no receipt names. */
    private void discardUnusedRecipes(Accepted submission, Released revised, List<StoredFile> removed)
            throws IOException {
        Set<String> named = Stream.concat(removed.stream(), Stream.ofNullable(revised.recipes()))
                .map(StoredFile::path)
                .collect(Collectors.toSet());
        for (String path : holdings.store().walk(Receipts.folder(submission.id()))) {
            if (Receipts.isRecipes(path) && !named.contains(path)) {
                new Removals(holdings.store()).remove(path);
            }
        }
        if (revised.hasLostRecords() && !named.contains(submission.originalPath())) {
            new Removals(holdings.store()).remove(submission.originalPath());
        }
    }

    private Archived generation(Accepted submission, int number) throws IOException {
        return holdings.receipts()
                .archived(submission.id(), number)
                .orElseThrow(() -> new NoSuchFileException(
                        holdings.store().describe(Receipts.archivedPath(submission.id(), number))));
    }

    /**
     * These files are gone already. A bucket may have kept them, if that was before it let their versions be deleted.
     */
    private void removeOldVersions(Accepted submission, Archived before) throws IOException {
        submission.inCustody().end(holdings.store());
        Removals removals = new Removals(holdings.store());
        for (int number = 1; number < before.generation(); number++) {
            Archived earlier = generation(submission, number);
            removals.remove(earlier.file().path());
            removals.remove(earlier.table().path());
        }
    }

    private PremisEvent event(Archived copy, int newlyErased) {
        Takedown takedown = order.takedown();
        boolean isWithdrawal = takedown.action().equals(Takedown.WITHDRAW);
        String what = newlyErased > 0
                ? "Erased %s of its records, so the submitted file can no longer be restored".formatted(newlyErased)
                : "Gave its revisits the payloads of records that were to be %s, or other originals"
                        .formatted(isWithdrawal ? "withdrawn" : "erased");
        return new PremisEvent(
                newlyErased > 0 ? PremisEvent.Type.DELETION : PremisEvent.Type.DEDUPLICATION,
                PremisEvent.Outcome.SUCCESS,
                "%s. %s ordered the %s at %s, in log entry %s. Reason: %s"
                        .formatted(
                                what,
                                takedown.author(),
                                isWithdrawal ? "withdrawal" : "erasure",
                                order.at(),
                                order.number(),
                                takedown.reason()),
                List.of(),
                null,
                List.of(PremisObject.of(copy.file())),
                List.of(Tool.person(takedown.author())));
    }
}
