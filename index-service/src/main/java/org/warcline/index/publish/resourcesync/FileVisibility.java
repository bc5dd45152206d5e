package org.warcline.index.publish.resourcesync;

import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.Withheld;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.platform.security.AccessLevel;

/**
 * Decides which of a collection's files are listed for one caller.
 *
 * @param withheld paths, and the starts of the IDs of the submissions that have a hidden capture
 * @param redacted the same of those that have lost records to an erasure
 */
public record FileVisibility(Holdings holdings, boolean hasToken, Set<String> withheld, Set<String> redacted) {
    /** @param seesBlocked whether it is told of the files that hold a blocked record */
    public static FileVisibility of(
            Holdings holdings, HiddenCaptureCache hiddenCaptures, AccessLevel accessLevel, boolean seesBlocked)
            throws IOException {
        Set<String> withheld = new HashSet<>();

        Takedowns takedowns = seesBlocked ? Takedowns.NONE : holdings.rules().takedowns();
        if (!takedowns.hideNothing()) {
            withheld.addAll(hiddenCaptures.of(holdings).submissions());
            hiddenCaptures
                    .annotations(holdings, takedowns)
                    .keySet()
                    .forEach(entry -> withheld.add(entry.added().get(0).path()));
        }
        return new FileVisibility(
                holdings, accessLevel != AccessLevel.PUBLIC, withheld, hiddenCaptures.redacted(holdings, takedowns));
    }

    public static FileVisibility of(Holdings holdings, HiddenCaptureCache hiddenCaptures, HttpRequest<?> request)
            throws IOException {
        return of(holdings, hiddenCaptures, AccessLevel.of(request), AccessLevel.seesBlocked(request));
    }

    /** The deletion of a blocked file is listed too, so that a mirror deletes its copy. */
    public boolean includes(FileChangeLog.Change change) {
        return change.created()
                ? sees(change.file())
                : hasToken || !change.file().needsToken();
    }

    /** Whether no takedown keeps any file from the caller. */
    public boolean withholdsNothing() {
        return withheld.isEmpty() && redacted.isEmpty();
    }

    public boolean sees(StoredFile file) {
        if (file.needsToken() && !hasToken) {
            return false;
        }
        if (withholdsNothing()) {
            return true;
        }
        String submission = Receipts.idStartIn(file.path()).orElse("");
        if (Withheld.mayNameUrls(file.path())) {
            return !((withheld.contains(submission) || redacted.contains(submission)) && isWithheld(file));
        }
        return !(Withheld.hasRecords(file.path()) && (withheld.contains(file.path()) || withheld.contains(submission)));
    }

    private boolean isWithheld(StoredFile file) {
        try {
            return Withheld.of(holdings).touches(file.path(), 0, Long.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
