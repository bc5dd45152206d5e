package org.warcline.index.replay;

import com.google.common.base.Joiner;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.archive.takedown.Viewer;
import org.warcline.platform.audit.AuditTrail;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Lets a curator past the blocks of a collection, for one request and on the record. */
@Singleton
public record BlockedViews(CollectionLookup collections, AuditTrail trail) {
    /** @param isAsked false for an ordinary request, which gets the collection as its caller always sees it */
    public Holdings open(HttpRequest<?> request, String collection, boolean isAsked) throws IOException {
        if (!isAsked) {
            return collections.existing(collection);
        }
        Caller.of(request).require(Rights.CURATE, collection);
        Holdings holdings = collections.existing(collection);
        trail.store(trail.entry(
                AuditEntry.LOOK,
                request,
                null,
                null,
                Joiner.on(' ')
                        .skipNulls()
                        .join("Asked to see past the blocks.", request.getUri().getQuery())));
        return holdings.seenBy(new Viewer(collections.clock().instant(), Set.of(), true));
    }
}
