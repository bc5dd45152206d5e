package org.warcline.ingest.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** Stores the files of an adopted submission in the archive, from a copy of its bytes that has been submitted. */
record AdoptedFileArchiver(Holdings holdings, Draft submitted) {

    /** Returns false if the file is not an adopted one, or has been taken in already. */
    boolean run() throws IOException {
        Accepted submission = acceptedIfReadable();
        if (submission == null || submission.adoption() == null) {
            return false;
        }
        long lastEntry = holdings.log().last();
        Released released = holdings.receipts().released(submission.id()).orElse(null);
        if (released == null) {
            throw new TakedownPendingException("it is still being adopted, and can be taken in once that has ended");
        }
        List<StoredFile> files = new ArrayList<>(List.of(released.copy().file()));
        released.originalOf(submission)
                .ifPresent(path -> files.add(new StoredFile(path, submission.size(), submission.id())));
        List<StoredFile> mapped = new ArrayList<>();
        for (StoredFile file : files) {
            if (holdings.adopted().hasMap(file.path())) {
                mapped.add(file);
            }
        }
        if (mapped.isEmpty()) {
            return false;
        }
        if (!holdings.currentRules().takedowns().erasing().isEmpty()) {
            throw new TakedownPendingException(
                    "it is adopted, and can be taken in once the erasure that is under way has ended");
        }
        for (StoredFile file : mapped) {
            store(file, lastEntry);
        }
        new Step(
                        holdings.store(),
                        holdings.log(),
                        submission.id() + " taken in " + released.copy().generation(),
                        submission.logFrom())
                .logWith(new AdoptionNote(requireNonNull(submission.source()), submission.id(), null, null, files));
        // The maps go last, so that a file which is submitted again after a kill is logged.
        for (StoredFile file : mapped) {
            holdings.adopted().removeMap(file.path());
            new Concerns(holdings).settle(Concern.FIXITY, file.path());
        }
        return true;
    }

    private void store(StoredFile file, long lastEntry) throws IOException {
        try (Draft draft = holdings.store().draft()) {
            holdings.adopted().withMap(file.path(), map -> {
                try (RandomAccessInput whole = map.over(
                        RandomAccessInput.open(submitted.file()),
                        holdings.scratch().limit())) {
                    Bytes.of(whole, RecordReader.WINDOW).feed(draft);
                    return draft;
                }
            });
            if (!draft.as(file.path()).equals(file)) {
                throw new IOException("the map of " + file.path() + " is damaged. Adopt the file again first");
            }
            holdings.store().publish(draft, file.path());
        }
        // An erasure logs a removal before it makes it, so one of the two sees the other.
        if (RemovedFiles.of(holdings.log()).include(file.path(), lastEntry)) {
            new Removals(holdings.store()).remove(file.path());
            throw new TakedownPendingException("an erasure has changed it meanwhile. Submit it again");
        }
    }

    /** A damaged receipt is mended afterwards. */
    private @Nullable Accepted acceptedIfReadable() throws IOException {
        try {
            return holdings.receipts().accepted(submitted.finish()).orElse(null);
        } catch (IOException e) {
            if (holdings.store().blamesFile(e)) {
                return null;
            }
            throw e;
        }
    }
}
