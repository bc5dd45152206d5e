package org.warcline.dedupe;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.dedupe.announce.Announcements;
import org.warcline.dedupe.announce.Replay;
import org.warcline.dedupe.election.Election;
import org.warcline.dedupe.election.ElectionTopology;
import org.warcline.dedupe.writer.Filing;
import org.warcline.dedupe.writer.Gathering;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Topic;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.StreamsRunner;
import org.warcline.events.run.Workers;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;

/** Starts the two halves of the service. */
@Factory
final class DedupeBeans {
    @Singleton
    Election election(Settings settings) {
        return new Election(settings.size(Setting.MIN_PAYLOAD_SIZE));
    }

    @Singleton
    Announcements announcements(Bus bus, Election election) {
        return new Announcements(bus, election);
    }

    @Singleton
    Replay replay(Archive archive, Bus bus, Announcements announcements) {
        return new Replay(archive, bus, announcements);
    }

    @Context
    Component elector(Bus bus, Election election, Replay replay) {
        return new StreamsRunner(bus, Group.ELECTION, new ElectionTopology(election).build(), () -> {
            replay.ifKafkaIsNew();
            return Map.of();
        });
    }

    @Context
    Component writer(Archive archive, Bus bus, Announcements announcements) {
        Workers workers = new Workers("writer", Workers.defaultThreads());
        for (Topic<?> topic : Bus.TRIMMED) {
            workers.repeat(
                    Duration.ofMinutes(5),
                    Duration.ofHours(1),
                    "trim " + topic.name(),
                    () -> bus.trim(topic, Instant.now().minus(Duration.ofDays(7))));
        }
        return new EventLoop(bus, Group.WRITER, new Gathering(archive, new Filing(workers, announcements)));
    }
}
