package org.warcline.ingest.sync;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.RemoteSource;
import org.warcline.api.sync.SyncRequest;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Holdings;
import org.warcline.ingest.harvest.HarvestService;
import org.warcline.ingest.mirror.MirrorService;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.warc.framing.RefusedException;

/**
 * Finds out what kind of source a URL leads to, and has it harvested, mirrored or audited. Only one sync of a
 * collection runs at a time in a process.
 */
@Singleton
public final class SyncService {
    /** @param channel the source's WebSub topic, if it has one */
    record Run(SyncResult result, Sitemap.@Nullable Entry channel) {}

    private final HarvestService harvests;
    private final MirrorService mirrors;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    SyncService(HarvestService harvests, MirrorService mirrors) {
        this.harvests = harvests;
        this.mirrors = mirrors;
    }

    Run run(Holdings holdings, SyncRequest request) throws IOException {
        synchronized (locks.computeIfAbsent(holdings.name(), any -> new Object())) {
            boolean isMirror = request.mirror()
                    || (request.audit() && holdings.currentRules().isMirror());
            return isMirror
                    ? mirror(holdings, request.source(), request.audit())
                    : harvest(holdings, request.source(), request.audit());
        }
    }

    private Run mirror(Holdings holdings, RemoteSource remote, boolean audit) throws IOException {
        SourceReader source = new SourceReader(remote.fetcher(false, true));
        ResourceSyncEndpoints endpoints = ResourceSyncEndpoints.discover(source, remote.url(), holdings.name())
                .filter(ResourceSyncEndpoints::isWarcline)
                .orElseThrow(() -> new RefusedException(
                        "only another Warcline can be mirrored. Leave out --mirror to ingest what this source has."));
        return new Run(mirrors.mirror(holdings, source, endpoints, audit), endpoints.channel());
    }

    private Run harvest(Holdings holdings, RemoteSource remote, boolean audit) throws IOException {
        holdings.currentRules().requireWritable();
        SourceReader source = new SourceReader(remote.fetcher(false, false));
        ResourceSyncEndpoints endpoints = ResourceSyncEndpoints.discover(source, remote.url(), holdings.name())
                .orElse(null);
        return endpoints == null
                ? new Run(harvests.harvestWasapi(holdings, remote, audit), null)
                : new Run(harvests.harvestResourceSync(holdings, source, endpoints, audit), endpoints.channel());
    }
}
