package org.warcline.dedupe;

import io.micronaut.context.annotation.Bean;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.dedupe.erasure.lookup.SubmissionLookups;
import org.warcline.dedupe.originals.OriginalSelector;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.dedupe.originals.OriginalsTopology;
import org.warcline.dedupe.rebuild.RebuildService;
import org.warcline.dedupe.writer.CopyCoordinator;
import org.warcline.dedupe.writer.VerdictCollector;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.announce.Announcements;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.StreamsRunner;
import org.warcline.events.run.Workers;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/** Starts the parts of the service. */
@Factory
final class DedupeBeans {
    @Singleton
    OriginalsAnnouncer originalsAnnouncer(Bus bus, Settings settings) {
        return new OriginalsAnnouncer(
                new Announcements(bus), new OriginalSelector(settings.dedupe().minPayloadSize()));
    }

    @Singleton
    @Bean(preDestroy = "close")
    RebuildService rebuildService(
            Archive archive, Bus bus, OriginalsAnnouncer originalsAnnouncer, SubmissionLookups lookups, Clock clock) {
        return new RebuildService(archive, bus, originalsAnnouncer, lookups, new Workers("replay", 1), clock);
    }

    @Context
    Component originalsTopology(Bus bus, OriginalsAnnouncer originalsAnnouncer, RebuildService rebuildService) {
        return new StreamsRunner(
                bus,
                Group.ELECTION,
                new OriginalsTopology(originalsAnnouncer.selector())
                        .build(bus.config().cluster().prefix()),
                () -> {
                    rebuildService.fillKafkaIfNew();
                    return Map.of();
                });
    }

    @Context
    EventLoop writer(Archive archive, Bus bus, CopyAnnouncer announcer, Metrics metrics, Clock clock) {
        Workers workers = new Workers("writer", Workers.defaultThreads());
        return new EventLoop(
                bus,
                Group.WRITER,
                new VerdictCollector(archive, new CopyCoordinator(workers, announcer, metrics, clock), clock));
    }
}
