package org.warcline.index.resourcesync;

import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Withheld;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.Shards;
import org.warcline.service.access.Clearance;

/** Which of a collection's files one asker may hear of. */
public record Audience(boolean hasToken, Set<String> withheld) {
    /** @param seesBlocked whether it is told of the files that hold a blocked record */
    public static Audience of(Holdings holdings, Shards shards, Clearance clearance, boolean seesBlocked)
            throws IOException {
        Set<String> withheld = new HashSet<>();
        List<Scope> hidden =
                seesBlocked ? List.of() : holdings.rules().takedowns().hidden();
        for (Scope scope : hidden) {
            new CdxIndex(holdings, shards)
                    .withBlocked()
                    .in(scope)
                    .forEachRemaining(record -> withheld.add(record.submission().substring(0, Accepted.ID_IN_NAMES)));
        }
        for (LogEntry entry : hidden.isEmpty() ? List.<LogEntry>of() : new Annotations(holdings).entries()) {
            if (Withheld.of(holdings).touches(entry.added().get(0).path(), 0, Long.MAX_VALUE)) {
                withheld.add(entry.added().get(0).path());
            }
        }
        return new Audience(clearance != Clearance.PUBLIC, withheld);
    }

    public static Audience of(Holdings holdings, Shards shards, HttpRequest<?> request) throws IOException {
        return of(holdings, shards, Clearance.of(request), Clearance.seesBlocked(request));
    }

    /** A deletion is told of in any case, so that a copy follows it. */
    public boolean hearsOf(Journal.Change change) {
        return change.created()
                ? sees(change.file())
                : hasToken || !change.file().needsToken();
    }

    public boolean sees(StoredFile file) {
        if (file.needsToken() || file.path().startsWith("provenance/")) {
            return hasToken || !file.needsToken();
        }
        return withheld.isEmpty()
                || !(withheld.contains(file.path())
                        || Receipts.idStartIn(file.path())
                                .filter(withheld::contains)
                                .isPresent());
    }
}
