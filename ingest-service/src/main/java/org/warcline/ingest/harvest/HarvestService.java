package org.warcline.ingest.harvest;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import org.warcline.api.sync.RemoteSource;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.platform.settings.Settings;

/** Harvests a ResourceSync or WASAPI source into a collection. With {@code audit}, it only reports the differences. */
@Singleton
public final class HarvestService {
    private final SubmissionService submissionService;
    private final Backpressure backpressure;
    private final Path downloads;
    private final Clock clock;

    public HarvestService(
            SubmissionService submissionService, Backpressure backpressure, Settings settings, Clock clock) {
        this.submissionService = submissionService;
        this.backpressure = backpressure;
        this.downloads = settings.downloads();
        this.clock = clock;
    }

    public SyncResult harvestResourceSync(
            Holdings holdings, SourceReader source, ResourceSyncEndpoints endpoints, boolean audit) throws IOException {
        ResourceSyncHarvester harvester =
                new ResourceSyncHarvester(importer(holdings, source, endpoints.resourceList()), endpoints, clock);
        return audit ? harvester.audit() : harvester.run();
    }

    public SyncResult harvestWasapi(Holdings holdings, RemoteSource remote, boolean audit) throws IOException {
        // Archive-It serves its files from another host, which wants the same password.
        SourceReader source = new SourceReader(remote.fetcher(true, false));
        return new WasapiHarvester(importer(holdings, source, "wasapi"), remote.url()).run(audit);
    }

    private ResourceImporter importer(Holdings holdings, SourceReader source, String sourceName) {
        ImportHistory history =
                new ImportHistory(holdings, ArchiveLayout.HARVESTS + "/" + Store.nameFor(sourceName), clock);
        return new ResourceImporter(holdings, submissionService, backpressure, source, history, downloads, clock);
    }
}
