package org.warcline.platform.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.LogConcerns;
import org.warcline.platform.security.AccessLevel;

/** Describes collections to a caller, as far as it may see them. */
public final class CollectionListing {

    private CollectionListing() {}

    public static CollectionInfo of(Holdings holdings, AccessLevel level) throws IOException {
        String closed = LogConcerns.closure(holdings).map(Concern::cause).orElse(null);
        return new CollectionInfo(
                holdings.name(),
                level == AccessLevel.PUBLIC ? "" : holdings.store().describe(""),
                closed == null ? holdings.currentRules().settings() : CollectionSettings.DEFAULT,
                closed,
                null,
                null);
    }

    public static List<CollectionInfo> all(Archive archive, AccessLevel level) throws IOException {
        List<CollectionInfo> all = new ArrayList<>();
        for (Holdings holdings : level.collections(archive)) {
            all.add(of(holdings, level));
        }
        return all;
    }
}
