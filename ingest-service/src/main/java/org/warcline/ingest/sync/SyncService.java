package org.warcline.ingest.sync;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.RemoteSource;
import org.warcline.api.sync.SyncRequest;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.events.Bus;
import org.warcline.events.announce.Announcements;
import org.warcline.ingest.harvest.ResourceImporter;
import org.warcline.ingest.harvest.ResourceSyncHarvester;
import org.warcline.ingest.harvest.WasapiHarvester;
import org.warcline.ingest.mirror.CollectionMirror;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.framing.RefusedException;

/** Runs a sync of any kind, one at a time for each collection. */
@Singleton
public final class SyncService {
    /** @param channel the source's WebSub topic, if it has one */
    record Run(SyncResult result, Sitemap.@Nullable Entry channel) {}

    private final SubmissionService submissionService;
    private final Backpressure backpressure;
    private final Bus bus;
    private final Path downloads;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    SyncService(SubmissionService submissionService, Backpressure backpressure, Bus bus, Settings settings) {
        this.submissionService = submissionService;
        this.backpressure = backpressure;
        this.bus = bus;
        this.downloads = settings.downloads();
    }

    Run run(Holdings holdings, SyncRequest command) throws IOException {
        synchronized (locks.computeIfAbsent(holdings.name(), any -> new Object())) {
            RemoteSource remote = command.source();
            boolean mirrors = command.mirror()
                    || (command.audit() && holdings.currentRules().isMirror());
            if (!mirrors) {
                holdings.currentRules().requireWritable();
            }
            SourceReader source = new SourceReader(remote.fetcher(false, mirrors));
            ResourceSyncEndpoints endpoints = ResourceSyncEndpoints.discover(source, remote.url(), holdings.name())
                    .orElse(null);
            if (mirrors) {
                if (endpoints == null || !endpoints.isWarcline()) {
                    throw new RefusedException(
                            "only another Warcline can be mirrored. Leave out --mirror to ingest what this source has.");
                }
                CollectionMirror mirror =
                        new CollectionMirror(holdings, source, endpoints, new Announcements(bus), downloads);
                return new Run(command.audit() ? mirror.audit() : mirror.run(), endpoints.channel());
            }
            if (endpoints == null) {
                // Archive-It serves its files from another host, which wants the same password.
                return new Run(
                        new WasapiHarvester(
                                        resources(holdings, new SourceReader(remote.fetcher(true, false)), "wasapi"),
                                        remote.url())
                                .run(command.audit()),
                        null);
            }
            ResourceSyncHarvester harvest =
                    new ResourceSyncHarvester(resources(holdings, source, endpoints.resourceList()), endpoints);
            return new Run(command.audit() ? harvest.audit() : harvest.run(), endpoints.channel());
        }
    }

    private ResourceImporter resources(Holdings holdings, SourceReader source, String name) {
        return new ResourceImporter(
                holdings,
                submissionService,
                backpressure,
                source,
                ArchiveLayout.HARVESTS + "/" + Store.nameFor(name),
                downloads);
    }
}
