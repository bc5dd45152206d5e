package org.warcline.archive.status;

import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;

/**
 * What the last look at a collection's watched folders found.
 *
 * @param waiting the files that are still open or growing
 * @param skipped those that are no web archives, such as crawl logs and indexes
 */
public record Watched(long taken, long waiting, long skipped) implements Versioned {
    public static Register<Watched> of(Holdings holdings) {
        return new Register<>(holdings.store().under(ArchiveLayout.WATCHED_FILES + "/counts"), Watched.class);
    }
}
