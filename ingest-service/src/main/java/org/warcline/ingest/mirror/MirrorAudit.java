package org.warcline.ingest.mirror;

import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.ingest.remote.SyncCounter;
import org.warcline.warc.record.Digest;

/** Finds the files in which a mirror differs from its source. It changes nothing. */
record MirrorAudit(Holdings holdings, SourceReader source, ResourceSyncEndpoints endpoints) {
    /** Hashes every file, and compares it with the source's Resource List. */
    SyncResult run() throws IOException {
        SyncCounter counter = new SyncCounter();
        Set<String> unlisted = holdings.store().walk("").stream()
                .filter(path -> !ArchiveLayout.isIn(ArchiveLayout.LOCAL, path))
                .collect(Collectors.toCollection(TreeSet::new));
        source.visitLists(source.sitemap(endpoints.resourceList()), Instant.MIN, list -> {
            for (Sitemap.Entry entry : list.entries()) {
                String path = entry.loc().replace(endpoints.warclineFiles(), "");
                if (!unlisted.remove(path)) {
                    counter.problem("missing: " + path);
                } else if (!entry.hash()
                        .equals(Optional.of(new Digest(
                                Digest.SHA_256, holdings.store().measure(path).sha256())))) {
                    counter.problem("changed: " + path);
                } else {
                    counter.add(SyncCounter.Outcome.UNCHANGED);
                }
            }
        });
        unlisted.forEach(path -> counter.problem("not at the source: " + path));
        return counter.result("audit");
    }
}
