package org.warcline.ingest.kafka.captures;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.events.Bus;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Workers;
import org.warcline.ingest.kafka.DeadLetters;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.framing.RefusedException;

/** Turns the records that crawlers publish on warcline.captures into submissions. */
@Singleton
public final class CaptureMessageConsumer implements EventLoop.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(CaptureMessageConsumer.class);

    private final Archive archive;
    private final BatchSubmitter.Dependencies dependencies;
    private final DeadLetters deadLetters;

    private final Duration batchAge;
    private final Workers workers = new Workers("batch", 2);
    private final Map<String, BatchSubmitter> submitters = new HashMap<>();

    CaptureMessageConsumer(
            Archive archive,
            Bus bus,
            SubmissionService submissionService,
            Backpressure backpressure,
            DeadLetters deadLetters,
            Settings settings,
            Clock clock) {
        this.archive = archive;
        this.dependencies = new BatchSubmitter.Dependencies(
                bus,
                submissionService,
                backpressure,
                deadLetters,
                workers,
                settings.captures().batchSize(),
                clock);
        this.deadLetters = deadLetters;

        this.batchAge = settings.captures().batchAge();
    }

    @Override
    public void handle(ConsumerRecord<String, byte[]> received, Supplier<Runnable> hold) throws IOException {
        CaptureMessage message;
        try {
            message = CaptureMessage.of(received);
        } catch (RefusedException e) {
            deadLetters.add(received, Failures.describe(e));
            return;
        }
        submitters
                .computeIfAbsent(
                        message.collection() + " " + received.partition(),
                        any -> new BatchSubmitter(
                                dependencies, archive.collection(message.collection()), received.partition()))
                .add(received.offset(), message.records(), hold);
    }

    @Override
    public void tick() throws IOException {
        for (BatchSubmitter submitter : submitters.values()) {
            submitter.tick(dependencies.clock().instant().minus(batchAge));
        }
    }

    @Override
    public boolean isFull() {
        return submitters.values().stream().anyMatch(BatchSubmitter::isFull);
    }

    @Override
    public void reset() {
        for (BatchSubmitter submitter : submitters.values()) {
            try {
                submitter.discard();
            } catch (IOException e) {
                LOG.debug("A scratch file could not be closed", e);
            }
        }
        submitters.clear();
    }

    @Override
    public void close() {
        workers.close();
    }
}
