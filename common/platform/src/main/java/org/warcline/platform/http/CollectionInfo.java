package org.warcline.platform.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.LogConcerns;
import org.warcline.platform.security.AccessLevel;

/**
 * A collection, where its files are unless the public asks, and its settings.
 *
 * @param closed why its log cannot be read, in which case its settings are unknown and given as the defaults
 */
public record CollectionInfo(
        String name,
        String location,
        CollectionSettings settings,
        @Nullable String closed) {
    public static CollectionInfo of(Holdings holdings, AccessLevel clearance) throws IOException {
        String closed = LogConcerns.closure(holdings).map(Concern::cause).orElse(null);
        return new CollectionInfo(
                holdings.name(),
                clearance == AccessLevel.PUBLIC ? "" : holdings.store().describe(""),
                closed == null ? holdings.currentRules().settings() : CollectionSettings.DEFAULT,
                closed);
    }

    public static List<CollectionInfo> all(Archive archive, AccessLevel clearance) throws IOException {
        List<CollectionInfo> all = new ArrayList<>();
        for (Holdings holdings : clearance.collections(archive)) {
            all.add(of(holdings, clearance));
        }
        return all;
    }
}
