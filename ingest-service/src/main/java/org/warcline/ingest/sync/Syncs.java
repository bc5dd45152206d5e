package org.warcline.ingest.sync;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.Store;
import org.warcline.events.Bus;
import org.warcline.events.announce.Announcements;
import org.warcline.ingest.custody.Desk;
import org.warcline.ingest.custody.Room;
import org.warcline.service.api.Remote;
import org.warcline.service.api.SyncAsked;
import org.warcline.service.api.Synced;
import org.warcline.service.resourcesync.Sitemap;
import org.warcline.service.settings.Settings;
import org.warcline.warc.framing.RefusedException;

/** Runs a sync of any kind, one at a time for each collection. */
@Singleton
public final class Syncs {
    /** @param channel the source's WebSub topic, if it has one */
    record Run(Synced result, Sitemap.@Nullable Entry channel) {}

    private final Desk desk;
    private final Room room;
    private final Bus bus;
    private final Path downloads;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    Syncs(Desk desk, Room room, Bus bus, Settings settings) {
        this.desk = desk;
        this.room = room;
        this.bus = bus;
        this.downloads = settings.downloads();
    }

    Run run(Holdings holdings, SyncAsked asked) throws IOException {
        synchronized (locks.computeIfAbsent(holdings.name(), any -> new Object())) {
            Remote remote = asked.source();
            boolean mirrors =
                    asked.mirror() || (asked.audit() && holdings.currentRules().isMirror());
            if (!mirrors) {
                holdings.currentRules().requireWritable();
            }
            Source source = new Source(remote.fetcher(false, mirrors));
            Endpoints endpoints =
                    Endpoints.discover(source, remote.url(), holdings.name()).orElse(null);
            if (mirrors) {
                if (endpoints == null || !endpoints.isWarcline()) {
                    throw new RefusedException(
                            "only another Warcline can be mirrored. Leave out --mirror to ingest what this source has.");
                }
                Mirror mirror = new Mirror(holdings, source, endpoints, new Announcements(bus), downloads);
                return new Run(asked.audit() ? mirror.audit() : mirror.run(), endpoints.channel());
            }
            if (endpoints == null) {
                // Archive-It serves its files from another host, which wants the same password.
                return new Run(
                        new WasapiPull(
                                        resources(holdings, new Source(remote.fetcher(true, false)), "wasapi"),
                                        remote.url())
                                .run(asked.audit()),
                        null);
            }
            Harvest harvest = new Harvest(resources(holdings, source, endpoints.resourceList()), endpoints);
            return new Run(asked.audit() ? harvest.audit() : harvest.run(), endpoints.channel());
        }
    }

    private Resources resources(Holdings holdings, Source source, String name) {
        return new Resources(holdings, desk, room, source, "local/sync/" + Store.nameFor(name), downloads);
    }
}
