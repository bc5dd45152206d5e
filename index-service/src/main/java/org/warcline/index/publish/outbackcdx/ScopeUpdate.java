package org.warcline.index.publish.outbackcdx;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ExpandedRevisit;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.warc.url.Companion;

/** Brings up to date the lines in OutbackCDX of the captures that a takedown covers, or has covered. */
record ScopeUpdate(CdxIndex index, OutbackCdxClient outback) {
    private static final List<String> COMPANION_SCHEMES = List.of("urn", "screenshot", "thumbnail", "youtube-dl");

    void takeDown(Takedown takedown, Scope scope) throws IOException {
        outback.queries().covered(takedown, scope, outback.deleting(any -> true));
        deleteCompanions(takedown, scope);
        postShown(scope);
    }

    /** A page's screenshots and texts have keys of their own, far from the page's. */
    private void deleteCompanions(Takedown takedown, Scope scope) throws IOException {
        Predicate<OutbackCdxLine> isCovered = line -> scope.mayInclude(UrlAndTime.of(line.url(), line.timestamp()));
        if (takedown.action().equals(Takedown.ERASED)) {
            // The index no longer has them.
            for (String scheme : COMPANION_SCHEMES) {
                outback.delete(scheme + ":*", isCovered);
            }
        } else if (!scope.pattern().key().isEmpty()) {
            for (Iterator<StoredRecord> covered = index.withBlocked().in(scope); covered.hasNext(); ) {
                StoredRecord record = covered.next();
                if (Companion.wrapper(requireNonNull(record.capture()).key()) != null) {
                    outback.deleteLinesOf(record, isCovered);
                }
            }
        }
    }

    /** Posts the captures in a scope that are not hidden, and brings up to date the revisits of all its payloads. */
    void postShown(Scope scope) throws IOException {
        Set<String> payloads = new HashSet<>();
        for (Iterator<StoredRecord> covered = index.withBlocked().in(scope); covered.hasNext(); ) {
            StoredRecord record = covered.next();
            if (!index.visibility().hides(record) && index.visibility().lists(record.submission())) {
                outback.add(index, record);
            }
            Optional.ofNullable(record.sha256()).ifPresent(payloads::add);
        }
        for (String sha256 : payloads) {
            for (Iterator<StoredRecord> samePayload = new CapturesByPayload(index).captures(sha256);
                    samePayload.hasNext(); ) {
                StoredRecord record = samePayload.next();
                if (record.type().equals("revisit")) {
                    outback.deleteLinesOf(
                            record,
                            line -> line.file().equals(ExpandedRevisit.fileName(record))
                                    || (line.file().equals(record.file())
                                            && line.offset().equals("" + record.offset())));
                    outback.add(index, record);
                }
            }
        }
    }
}
