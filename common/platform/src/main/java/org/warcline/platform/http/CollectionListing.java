package org.warcline.platform.http;

import java.io.IOException;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.LogConcerns;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Describes collections to a caller, as far as it may see them. */
public final class CollectionListing {

    private CollectionListing() {}

    public static CollectionInfo of(Holdings holdings, Caller caller) throws IOException {
        String closed = LogConcerns.closure(holdings).map(Concern::cause).orElse(null);
        return new CollectionInfo(
                holdings.name(),
                caller.may(Rights.READ_RECEIPTS, holdings) ? holdings.store().describe("") : "",
                closed == null ? holdings.currentRules().settings() : CollectionSettings.DEFAULT,
                closed,
                null,
                null);
    }
}
