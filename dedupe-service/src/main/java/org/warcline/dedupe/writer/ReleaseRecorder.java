package org.warcline.dedupe.writer;

import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.SegmentMarks;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.record.WarcDate;

/**
 * Stores the receipt and the provenance which say that an archive copy is final, and deletes its older generations.
 */
public final class ReleaseRecorder {
    private ReleaseRecorder() {}

    public static void record(
            Holdings holdings, Accepted submission, Archived copy, @Nullable StoredFile recipes, Clock clock)
            throws IOException {
        Optional<String> original = submission.original();
        if (original.isPresent() && submission.adoption() == null) {
            ensureOriginalIsSound(holdings.store(), submission, original.get());
        }
        List<StoredFile> superseded = new ArrayList<>();
        for (int generation = 1; generation < copy.generation(); generation++) {
            holdings.receipts()
                    .archived(submission.id(), generation)
                    .ifPresent(earlier -> superseded.addAll(List.of(earlier.file(), earlier.table())));
        }
        new SegmentMarks(holdings).add(submission, copy);
        Step step = holdings.step(submission, "released");
        Provenance.record(holdings, step, submission, "dedupe", events(submission, copy, recipes));
        Released released = step.put(
                Receipts.releasedPath(submission.id()),
                new Released(WarcDate.of(clock.instant()), copy, superseded, null, null, recipes, null),
                Released.class);
        Optional.ofNullable(released.recipes()).ifPresent(step::include);
        step.logAndRemove(released.superseded());
        holdings.copies().discardUnused(submission, released);
    }

    /** A file in originals/ is the only way back, so it must be sound before the one in incoming/ goes. */
    private static void ensureOriginalIsSound(Store store, Accepted submission, String original) throws IOException {
        if (store.exists(original) && store.measure(original).sha256().equals(submission.id())) {
            return;
        }
        String submitted = submission.inCustody().submitted();
        if (!store.measure(submitted).sha256().equals(submission.id())) {
            throw new IOException(store.describe(submitted)
                    + " has changed since it was accepted. Check the disk, then submit the file again");
        }
        store.delete(original);
        store.copy(submitted, original);
    }

    private static List<PremisEvent> events(Accepted submission, Archived copy, @Nullable StoredFile recipes) {
        if (submission.adoption() != null) {
            return List.of(PremisEvent.success(
                    PremisEvent.Type.DEDUPLICATION,
                    "Left all records as they are, because the file is adopted. They %s be the originals of later crawls."
                            .formatted(submission.adoption().lent() ? "may" : "may not"),
                    copy.file()));
        }
        return List.of(
                PremisEvent.success(
                        PremisEvent.Type.DEDUPLICATION,
                        "Replaced %s of %s records by revisits, which saved %s bytes. %s has what is needed to undo that."
                                .formatted(
                                        copy.duplicates(),
                                        copy.records(),
                                        copy.saved(),
                                        copy.table().path()),
                        copy.file()),
                PremisEvent.success(
                        PremisEvent.Type.FIXITY_CHECK,
                        "Read the stored copy back. Each record has the checksum taken on arrival, or is a revisit that gives back what it replaced and whose original is stored whole."
                                + (recipes == null
                                        ? ""
                                        : " The recipes in %s gave back each submitted gzip member bit for bit."
                                                .formatted(recipes.path())),
                        copy.file()));
    }
}
