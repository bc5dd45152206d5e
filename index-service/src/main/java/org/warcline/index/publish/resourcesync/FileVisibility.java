package org.warcline.index.publish.resourcesync;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.Withheld;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/**
 * Decides which of a collection's files are listed for one caller.
 *
 * @param readsLog whether the log and the receipts are listed
 * @param withheld paths, and the starts of the IDs of the submissions that have a hidden capture
 * @param redacted the same of those that have lost records to an erasure
 * @param embargo null unless the collection is under one as a whole
 */
public record FileVisibility(
        Holdings holdings,
        boolean readsLog,
        Set<String> withheld,
        Set<String> redacted,
        @Nullable WholeEmbargo embargo) {
    /** It goes by the latest date in each file, since its captures are too many to look at. */
    record WholeEmbargo(String from, CollectionCatalog catalog) {
        boolean reaches(String idStart) {
            return !idStart.isEmpty()
                    && catalog.idsStartingWith(idStart)
                            .findFirst()
                            .flatMap(catalog::submission)
                            .map(entry -> entry.mayReach(from))
                            .orElse(true);
        }
    }

    /** @param holdings as the caller sees them */
    public static FileVisibility of(
            Holdings holdings, HiddenCaptureCache hiddenCaptures, Catalog catalog, Caller caller) throws IOException {
        Set<String> withheld = new HashSet<>();
        Takedowns takedowns = caller.may(Rights.COPY, holdings)
                ? Takedowns.NONE
                : holdings.rules().takedowns();
        if (!takedowns.hideNothing()) {
            withheld.addAll(hiddenCaptures.of(holdings).submissions());
            hiddenCaptures
                    .annotations(holdings, takedowns)
                    .keySet()
                    .forEach(entry -> withheld.add(entry.added().get(0).path()));
        }
        String embargoed = takedowns.embargoedFrom();
        return new FileVisibility(
                holdings,
                caller.may(Rights.READ_LOG, holdings),
                withheld,
                hiddenCaptures.redacted(holdings, takedowns),
                embargoed == null ? null : new WholeEmbargo(embargoed, catalog.of(holdings)));
    }

    /** The deletion of a blocked file is listed too, so that a mirror deletes its copy. */
    public boolean includes(FileChangeLog.Change change) {
        return change.created()
                ? sees(change.file())
                : readsLog || !change.file().needsToken();
    }

    /** Whether no takedown keeps any file from the caller. */
    public boolean withholdsNothing() {
        return withheld.isEmpty() && redacted.isEmpty() && embargo == null;
    }

    public boolean sees(StoredFile file) {
        if (file.needsToken() && !readsLog) {
            return false;
        }
        if (withholdsNothing()) {
            return true;
        }
        String submission = Receipts.idStartIn(file.path()).orElse("");
        if (Withheld.mayNameUrls(file.path())) {
            return !((hasHidden(submission) || redacted.contains(submission)) && isWithheld(file));
        }
        return !(Withheld.hasRecords(file.path()) && (withheld.contains(file.path()) || hasHidden(submission)));
    }

    private boolean hasHidden(String submission) {
        return withheld.contains(submission) || (embargo != null && embargo.reaches(submission));
    }

    private boolean isWithheld(StoredFile file) {
        try {
            return Withheld.of(holdings).touches(file.path(), 0, Long.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
