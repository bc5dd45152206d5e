package org.warcline.ingest.mirror;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Holdings;
import org.warcline.events.Bus;
import org.warcline.events.announce.Announcements;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.platform.settings.Settings;

/** Brings a mirror up to date with another Warcline. With {@code audit}, it only reports the differences. */
@Singleton
public final class MirrorService {
    private final Announcements announcements;
    private final Path downloads;

    public MirrorService(Bus bus, Settings settings) {
        this.announcements = new Announcements(bus);
        this.downloads = settings.downloads();
    }

    public SyncResult mirror(Holdings holdings, SourceReader source, ResourceSyncEndpoints endpoints, boolean audit)
            throws IOException {
        return audit
                ? new MirrorAudit(holdings, source, endpoints).run()
                : new CollectionMirror(
                                holdings, source, endpoints, new LogEntryApplier(holdings, announcements), downloads)
                        .run();
    }
}
