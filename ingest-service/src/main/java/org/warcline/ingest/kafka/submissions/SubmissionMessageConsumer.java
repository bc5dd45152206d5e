package org.warcline.ingest.kafka.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.events.Topic;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.events.run.CollectionQueues;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.ingest.announce.EventSender;
import org.warcline.ingest.input.InputLocations;
import org.warcline.ingest.kafka.DeadLetters;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.warc.framing.RefusedException;

/**
 * Ingests the files that the messages on warcline.submissions name. A message is committed once the outcome for each
 * of its files has been sent to warcline.receipts.
 */
@Singleton
public final class SubmissionMessageConsumer implements EventLoop.Handler {
    /** With a collection for its key, this says that its source has changed. */
    public static final String SOURCE_CHANGED = "{\"formatVersion\":1,\"sync\":true}";

    /** For each collection. */
    private static final int MAX_IN_PROGRESS = 32;

    private final Archive archive;
    private final EventSender sender;
    private final SubmissionService submissionService;
    private final Backpressure backpressure;
    private final InputLocations locations;
    private final DeadLetters deadLetters;
    private final SourceChangeListener sourceChanges;
    private final Workers workers = new Workers("request", 2);
    private final Multiset<String> inProgress = ConcurrentHashMultiset.create();
    private final CollectionQueues<Runnable> waiting =
            new CollectionQueues<>(collection -> inProgress.count(collection) < MAX_IN_PROGRESS, Runnable::run);

    SubmissionMessageConsumer(
            Archive archive,
            EventSender sender,
            SubmissionService submissionService,
            Backpressure backpressure,
            InputLocations locations,
            DeadLetters deadLetters,
            SourceChangeListener sourceChanges) {
        this.sourceChanges = sourceChanges;
        this.archive = archive;
        this.sender = sender;
        this.submissionService = submissionService;
        this.backpressure = backpressure;
        this.locations = locations;
        this.deadLetters = deadLetters;
    }

    @Override
    public void handle(ConsumerRecord<String, byte[]> message, Supplier<Runnable> hold) throws IOException {
        if (message.key() != null && Arrays.equals(message.value(), SOURCE_CHANGED.getBytes(UTF_8))) {
            sourceChanges.sourceChanged(message.key());
            return;
        }
        try {
            List<SubmissionMessage> requests = SubmissionMessage.parse(message.value());
            Runnable release = requests.isEmpty() ? () -> {} : hold.get();
            AtomicInteger remaining = new AtomicInteger(requests.size());
            for (SubmissionMessage request : requests) {
                Holdings holdings = archive.collection(requireNonNullElse(
                        request.collection(),
                        locations.collectionOf(request.location()).orElse("default")));
                OfferedFile offered = request.offeredFile();
                waiting.add(
                        holdings.name(),
                        () -> submitInBackground(holdings, request, offered, () -> {
                            if (remaining.decrementAndGet() == 0) {
                                release.run();
                            }
                        }));
            }
        } catch (SubmissionMessage.UnreadableException e) {
            deadLetters.add(message, Failures.describe(e));
        }
    }

    /** A source that is down is tried for ten minutes. A failure in Warcline itself is retried without a limit. */
    private void submitInBackground(Holdings holdings, SubmissionMessage request, OfferedFile offered, Runnable done) {
        AtomicInteger failures = new AtomicInteger();
        FailureReport report = new FailureReport(holdings, Concern.UNTAKEN, requireNonNull(offered.source()));
        Task answer =
                report.watching(() -> submitAndReply(holdings, request, offered, failures), Backpressure::needsPerson);
        inProgress.add(holdings.name());
        workers.of(holdings.name()).insist("take " + offered.source(), 0, () -> {
            answer.run();
            report.clear();
            done.run();
            inProgress.remove(holdings.name());
            waiting.admit();
        });
    }

    private void submitAndReply(
            Holdings holdings, SubmissionMessage request, OfferedFile offered, AtomicInteger failures)
            throws IOException {
        // A collection that is closed must not have the file downloaded at each try.
        holdings.rules();
        backpressure.requireCapacity(holdings);
        try (InputStream content = open(request, failures)) {
            SubmissionReceiver.Result result = submissionService.submit(holdings, offered, content);
            sender.send(
                    Topic.RECEIPTS,
                    ReceiptEvent.taken(
                            holdings.name(),
                            result.submission(),
                            result.known(),
                            requireNonNull(offered.source()),
                            request.reference()));
        } catch (RefusedException e) {
            submissionService
                    .refuse(holdings, offered, request.reference(), Failures.describe(e))
                    .run();
        }
    }

    private InputStream open(SubmissionMessage request, AtomicInteger failures) throws IOException {
        try {
            return locations.open(request.location(), request.checksum(), submissionService.sizeLimit());
        } catch (IOException e) {
            throw e instanceof RefusedException || failures.incrementAndGet() < 60
                    ? e
                    : new RefusedException(
                            Failures.describe(e) + ". It was tried for ten minutes. Send the message again.");
        }
    }

    @Override
    public boolean isFull() {
        return waiting.isFull();
    }

    @Override
    public void reset() {
        waiting.clear();
    }

    @Override
    public void close() {
        workers.close();
    }
}
