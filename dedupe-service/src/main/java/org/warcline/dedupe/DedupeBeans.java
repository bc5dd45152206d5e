package org.warcline.dedupe;

import io.micronaut.context.annotation.Bean;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.dedupe.announce.Holders;
import org.warcline.dedupe.announce.Replay;
import org.warcline.dedupe.election.Election;
import org.warcline.dedupe.election.ElectionTopology;
import org.warcline.dedupe.writer.Filing;
import org.warcline.dedupe.writer.Gathering;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Group;
import org.warcline.events.announce.Announcements;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.StreamsRunner;
import org.warcline.events.run.Workers;
import org.warcline.service.metrics.Metrics;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;

/** Starts the parts of the service. */
@Factory
final class DedupeBeans {
    @Singleton
    Holders holders(Bus bus, Settings settings) {
        return new Holders(new Announcements(bus), new Election(settings.size(Setting.MIN_PAYLOAD_SIZE)));
    }

    @Singleton
    @Bean(preDestroy = "close")
    Replay replay(Archive archive, Bus bus, Holders holders) {
        return new Replay(archive, bus, holders, new Workers("replay", 1));
    }

    @Context
    Component elector(Bus bus, Holders holders, Replay replay) {
        return new StreamsRunner(
                bus,
                Group.ELECTION,
                new ElectionTopology(holders.election())
                        .build(bus.config().cluster().prefix()),
                () -> {
                    replay.ifKafkaIsNew();
                    return Map.of();
                });
    }

    @Context
    EventLoop writer(Archive archive, Bus bus, Holders holders, Metrics metrics) {
        Workers workers = new Workers("writer", Workers.defaultThreads());
        for (Channel channel : Channel.TRIMMED) {
            workers.repeat(
                    Duration.ofMinutes(5),
                    Duration.ofHours(1),
                    "trim " + bus.topic(channel),
                    () -> bus.offsets().trim(channel, Instant.now().minus(Duration.ofDays(7))));
        }
        return new EventLoop(bus, Group.WRITER, new Gathering(archive, new Filing(workers, holders, metrics)));
    }
}
