package org.warcline.ingest.capture;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Workers;
import org.warcline.ingest.custody.Desk;
import org.warcline.ingest.custody.Offer;
import org.warcline.ingest.custody.Room;
import org.warcline.ingest.request.DeadLetters;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;
import org.warcline.warc.framing.RefusedException;

/** Turns the records that crawlers publish on warcline.captures into submissions. */
public final class Batching implements EventLoop.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Batching.class);

    private final Archive archive;
    private final Bus bus;
    private final Desk desk;
    private final Room room;
    private final DeadLetters deadLetters;
    private final long batchSize;
    private final Duration batchAge;
    private final Workers workers = new Workers("batch", 2);
    private final Map<String, Lane> lanes = new HashMap<>();

    public Batching(Archive archive, Bus bus, Desk desk, Room room, DeadLetters deadLetters, Settings settings) {
        this.archive = archive;
        this.bus = bus;
        this.desk = desk;
        this.room = room;
        this.deadLetters = deadLetters;
        this.batchSize = settings.size(Setting.BATCH_SIZE);
        this.batchAge = settings.time(Setting.BATCH_AGE);
    }

    @Override
    public void handle(ConsumerRecord<String, byte[]> received, Supplier<Runnable> hold) throws IOException {
        Message message;
        try {
            message = Message.of(received);
        } catch (RefusedException e) {
            deadLetters.add(received, Failures.describe(e));
            return;
        }
        String key = message.collection() + " " + received.partition();
        Lane lane = lanes.get(key);
        if (lane == null) {
            lane = new Lane(
                    archive.collection(message.collection()), bus.incarnation(Channel.CAPTURES), received.partition());
            lanes.put(key, lane);
        }
        lane.add(received.offset(), message.records(), hold, batchSize);
    }

    @Override
    public void tick() throws IOException {
        for (Lane lane : lanes.values()) {
            if (lane.outdated) {
                throw new IOException("another replica has stored a batch of the same messages");
            }
            Lane.Cut cut = lane.next(Instant.now().minus(batchAge));
            if (cut != null) {
                lane.busy = true;
                workers.insist("take a batch of captures", 0, () -> handIn(lane, cut));
            }
        }
    }

    private void handIn(Lane lane, Lane.Cut cut) throws IOException {
        room.require();
        Lane.Batch batch = cut.batch();
        Lane.Range range = new Lane.Range(batch.first, batch.last);
        // A try that failed halfway may have stored the range.
        if (cut.serial() == null
                || lane.register.replace(cut.serial(), range)
                || lane.register.value().equals(Optional.of(range))) {
            String source = "%s, partition %s, offsets %s to %s"
                    .formatted(bus.topic(Channel.CAPTURES), lane.partition, range.first(), range.last());
            desk.take(
                    lane.holdings,
                    Offer.from(
                            source,
                            "captures-%s-%s-%s.warc".formatted(lane.partition, range.first(), range.last()),
                            null),
                    batch.records.bytes().stream());
            batch.release.run();
            lane.busy = false;
        } else {
            lane.outdated = true;
        }
        batch.records.close();
    }

    @Override
    public boolean isFull() {
        return lanes.values().stream().anyMatch(Lane::isFull);
    }

    @Override
    public void reset() {
        for (Lane lane : lanes.values()) {
            try {
                lane.discard();
            } catch (IOException e) {
                LOG.debug("A scratch file could not be closed", e);
            }
        }
        lanes.clear();
    }

    @Override
    public void close() {
        workers.close();
    }
}
