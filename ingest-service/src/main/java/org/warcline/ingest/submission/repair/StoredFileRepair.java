package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.CopyTotals;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.compression.UndecodableException;

/** Mends a submission's archive copy, record table, receipt and kept original. The log says what each should be. */
public final class StoredFileRepair {
    private final Holdings holdings;
    private final Store store;
    private final String id;
    private final Draft file;
    private final ResubmittedFile.Source submitted;
    private final ResubmissionNotes notes;
    private final BooleanSupplier isUpgraded;
    private final StoredFileCheck check;
    private final LoggedFiles log;

    /** @param file the one that has been submitted again */
    public StoredFileRepair(
            Holdings holdings,
            Draft file,
            ResubmittedFile.Source submitted,
            ResubmissionNotes notes,
            BooleanSupplier isUpgraded)
            throws IOException {
        this.holdings = holdings;
        this.store = holdings.store();
        this.id = file.finish();
        this.file = file;
        this.submitted = submitted;
        this.notes = notes;
        this.isUpgraded = isUpgraded;
        this.check = new StoredFileCheck(holdings, id);
        this.log = new LoggedFiles(holdings, id, acceptedIfReadable());
    }

    public void run() throws IOException {
        if (!notes.wasInterrupted() && areAllSound()) {
            return;
        }
        log.readChanges();
        notes.begin();
        mendPart(Receipts.acceptedPath(id));
        for (Archived copy : copies()) {
            mendCopy(copy.file(), copy.table());
        }
        for (int generation = 1;
                log.first(Receipts.archivedPath(id, generation)).isPresent();
                generation++) {
            mendPart(Receipts.archivedPath(id, generation));
        }
        mendPart(Receipts.releasedPath(id));
        for (LoggedFiles.Logged logged : log.present().values()) {
            mendOther(logged.file());
        }
    }

    private boolean areAllSound() throws IOException {
        for (LoggedFiles.Logged logged : log.present().values()) {
            if (isOurs(logged.file()) && !check.isSound(logged.file())) {
                return false;
            }
        }
        return true;
    }

    /** Recipes are made again later, and the other files cannot be made from the submitted one. */
    private static boolean isOurs(StoredFile stored) {
        return !Receipts.isRecipes(stored.path())
                && !ArchiveLayout.isIn(ArchiveLayout.DERIVED, stored.path())
                && !ArchiveLayout.isIn(ArchiveLayout.PROVENANCE, stored.path());
    }

    /** The generations that the log has, of which only the file and the table are known. */
    private List<Archived> copies() throws IOException {
        List<Archived> copies = new ArrayList<>();
        for (LoggedFiles.Logged logged : log.present().values()) {
            if (ArchiveLayout.isIn(ArchiveLayout.WARCS, logged.file().path())) {
                logged.entry().added().stream()
                        .filter(table -> Receipts.isRecordTable(table.path()))
                        .forEach(table -> copies.add(new CopyTotals().of(0, "", logged.file(), table)));
            } else if (logged.file().name().startsWith("revised-") && check.isSound(logged.file())) {
                copies.add(Json.read(store, logged.file().path(), Released.class)
                        .orElseThrow()
                        .copy());
            }
        }
        copies.removeIf(copy -> log.isRemoved(copy.file().path()));
        return copies;
    }

    private void mendCopy(StoredFile copy, StoredFile table) throws IOException {
        boolean isCopySound = check.isSound(copy);
        boolean isTableSound = check.isSound(table);
        if (isCopySound && isTableSound) {
            return;
        }
        try (CopyRebuilder rebuilder = new CopyRebuilder(holdings, submitted.get(), copy.path(), table.path())) {
            CopyRebuilder.Rebuilt rebuilt = rebuilder.run();
            if (!isTableSound) {
                putBack(rebuilt.table(), table);
            }
            if (!isCopySound) {
                putBack(rebuilt.file(), copy);
            }
        } catch (UndecodableException e) {
            notes.unmended((isCopySound ? table : copy).path(), Failures.describe(e));
        }
    }

    private void mendOther(StoredFile stored) throws IOException {
        if (!isOurs(stored)
                || ReceiptRebuilder.canRebuild(stored)
                || ArchiveLayout.isIn(ArchiveLayout.WARCS, stored.path())
                || Receipts.isRecordTable(stored.path())
                || check.isSound(stored)) {
            return;
        }
        if (ArchiveLayout.isIn(ArchiveLayout.ORIGINALS, stored.path())) {
            putBack(file, stored);
        } else if (stored.path().equals(Receipts.findingsPath(id))) {
            ResubmittedFile fresh = submitted.get();
            try (Draft findings = store.draft()) {
                findings.write(fresh.holdings()
                        .store()
                        .read(fresh.accepted().inCustody().findings())
                        .orElse(new byte[0]));
                putBack(findings, stored);
            }
        } else {
            notes.unmended(stored.path(), "it is not made from the file's bytes");
        }
    }

    private void putBack(Draft draft, StoredFile logged) throws IOException {
        if (!draft.finish().equals(logged.sha256())) {
            notes.unmended(logged.path(), "what it gives does not have the SHA-256 that the log has");
            return;
        }
        store.delete(logged.path());
        store.publish(draft, logged.path());
        // An erasure or a withdrawal logs a removal before it makes it, so one of the two sees the other.
        if (RemovedFiles.of(holdings.log()).include(logged.path(), log.lastEntry())) {
            new Removals(store).remove(logged.path());
        } else {
            notes.mended(logged);
        }
    }

    private void mendPart(String path) throws IOException {
        LoggedFiles.Logged first = log.first(path).orElse(null);
        LoggedFiles.Logged logged = log.present().get(path);
        if (first == null || (logged != null && check.isSound(logged.file()))) {
            return;
        }
        try (Draft part = store.draft()) {
            part.write(new ReceiptRebuilder(holdings, id, submitted).rebuild(first));
            if (logged != null && part.finish().equals(logged.file().sha256())) {
                putBack(part, logged.file());
            } else if (isUpgraded.getAsBoolean()) {
                replace(part, path, logged);
            } else {
                notes.unmended(path, "a receipt is written anew only once every service is upgraded");
            }
        } catch (IOException e) {
            if (!Failures.isDamage(e)) {
                throw e;
            }
            notes.unmended(path, Failures.describe(e));
        }
    }

    /** Two entries say so, since a mirror deletes a file and fetches another, but never changes one. */
    private void replace(Draft part, String path, LoggedFiles.@Nullable Logged old) throws IOException {
        long last = holdings.log().last();
        if (old != null) {
            new Step(store, holdings.log(), id + " discarded " + path, last)
                    .logAs(LogEntry.REPLACEMENT, List.of(old.file()));
        }
        store.delete(path);
        Step step = new Step(store, holdings.log(), id + " mended " + path, last);
        StoredFile stored = step.publish(part, path);
        step.logAs(LogEntry.REPLACEMENT, List.of());
        notes.mended(stored);
    }

    private @Nullable Accepted acceptedIfReadable() throws IOException {
        try {
            return holdings.receipts().accepted(id).orElse(null);
        } catch (IOException e) {
            if (store.blamesFile(e) && !NewerFormatException.caused(e)) {
                return null;
            }
            throw e;
        }
    }
}
