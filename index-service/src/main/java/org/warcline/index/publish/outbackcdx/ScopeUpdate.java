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
import org.warcline.index.cdx.query.CdxLine;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/** Brings up to date the lines in OutbackCDX of the captures that a takedown covers, or has covered. */
record ScopeUpdate(CdxIndex index, OutbackCdxClient outback) {
    private static final List<String> COMPANION_SCHEMES = List.of("urn", "screenshot", "thumbnail", "youtube-dl");

    void takeDown(Takedown takedown, Scope scope) throws IOException {
        deleteCovered(takedown, scope);
        deleteCompanions(takedown, scope);
        postShown(scope);
    }

    private void deleteCovered(Takedown takedown, Scope scope) throws IOException {
        // OutbackCDX does not take a folder's own page for one below it, as we do.
        String asked = scope.pattern().kind() == UrlPattern.Kind.DOMAIN
                ? takedown.url().replaceFirst("^[^*]*(\\*[^/]*).*", "$1")
                : takedown.url().replaceFirst("/\\*$", "*");
        // Only a line's key has the parameters of a POST.
        Predicate<String[]> isCovered = line -> scope.covers(UrlKey.of(line[2]), line[1])
                || (OutbackCdxClient.isPostKey(line[0]) && scope.covers(line[0], line[1]));
        if (scope.pattern().kind() == UrlPattern.Kind.EXACT) {
            outback.deleteWithPosts(asked, isCovered);
        } else {
            outback.delete(asked, isCovered);
        }
    }

    /** A page's screenshots and texts have keys of their own, far from the page's. */
    private void deleteCompanions(Takedown takedown, Scope scope) throws IOException {
        Predicate<String[]> isCovered = line -> scope.mayInclude(UrlAndTime.of(line[2], line[1]));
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
                outback.add(CdxLine.of(index, record).text());
            }
            Optional.ofNullable(record.sha256()).ifPresent(payloads::add);
        }
        for (String sha256 : payloads) {
            for (Iterator<StoredRecord> samePayload = new CapturesByPayload(index).captures(sha256, position -> true);
                    samePayload.hasNext(); ) {
                StoredRecord record = samePayload.next();
                if (record.type().equals("revisit")) {
                    outback.deleteLinesOf(
                            record,
                            line -> line[10].equals(ExpandedRevisit.fileName(record))
                                    || (line[10].equals(record.file()) && line[9].equals("" + record.offset())));
                    outback.add(CdxLine.of(index, record).text());
                }
            }
        }
    }
}
