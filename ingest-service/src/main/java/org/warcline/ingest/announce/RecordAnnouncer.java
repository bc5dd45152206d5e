package org.warcline.ingest.announce;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.annotation.Context;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.Bus;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.RecordEvent;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.Component;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Workers;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;

/** Sends one event for each record in custody, and again for as long as its submission stays in incoming/. */
@Context
public final class RecordAnnouncer implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(RecordAnnouncer.class);
    private static final Duration SWEEP = Duration.ofSeconds(30);
    private static final Duration FIRST_STALL = Duration.ofMinutes(5);
    private static final Duration ABANDONED = Duration.ofDays(1);

    /** When a submission is to be announced again. The wait doubles, so that a stopped consumer is not flooded. */
    private record NextAnnouncement(Instant due, Duration pause, Instant accepted) {}

    /** A collection that was copied under another name has the same names in incoming/. */
    private record IncomingKey(String collection, Custody custody) {}

    private final CollectionLoop collections;
    private final Store root;
    private final Bus bus;
    private final Backpressure backpressure;
    private final Metrics metrics;
    /** In order, so that of two crawls the one that was submitted first holds the originals. */
    private final Workers workers = new Workers("announce", 1);

    private final Map<IncomingKey, NextAnnouncement> nextAnnouncements = new ConcurrentHashMap<>();

    /** Such files are hashed once, and not at each sweep. */
    private final Map<String, String> submissionIds = new HashMap<>();

    RecordAnnouncer(Archive archive, Store root, Bus bus, Backpressure backpressure, Metrics metrics) {
        this.backpressure = backpressure;
        this.metrics = metrics;
        this.collections = new CollectionLoop(archive, "look through incoming/ of");
        this.root = root;
        this.bus = bus;
        workers.repeat(Duration.ZERO, SWEEP, "look through incoming/", this::sweep);
    }

    /** Returns at once: custody does not depend on Kafka being up. */
    public void announce(Holdings holdings, Accepted submission) {
        IncomingKey custody = new IncomingKey(holdings.name(), submission.inCustody());
        NextAnnouncement before = nextAnnouncements.put(
                custody, new NextAnnouncement(Instant.MAX, FIRST_STALL, Instant.parse(submission.at())));
        if (before != null && before.due.equals(Instant.MAX)) {
            return;
        }
        Duration pause =
                before == null ? FIRST_STALL : Collections.min(List.of(before.pause.multipliedBy(2), ABANDONED));
        Runnable done = () -> nextAnnouncements.put(
                custody, new NextAnnouncement(Instant.now().plus(pause), pause, Instant.parse(submission.at())));
        FailureReport report = new FailureReport(holdings, Concern.UNARCHIVED, Concern.subjectOf(submission));
        workers.of(holdings.name())
                .attempt(
                        "announce " + submission.name(),
                        submission.workload(),
                        report.watching(() -> {
                            send(holdings, submission);
                            done.run();
                        }),
                        done);
    }

    private void send(Holdings holdings, Accepted submission) throws IOException {
        String path = submission.inCustody().table();
        if (!holdings.store().exists(path)) {
            return;
        }
        AcceptanceRecorder.record(holdings, submission);
        try (RecordTable table = new RecordTable(holdings, path)) {
            BitSet barred = submission.inCustody().readBarred(holdings.store());
            Publisher.Batch events = bus.publisher().batch();
            RecordEvent.Series series = new RecordEvent.Series(holdings.name(), submission);
            for (Row row; (row = table.next()) != null; ) {
                events.send(Topic.RECORDS, series.next(row, barred.get((int) row.ordinal())));
            }
            if (submission.framing().records() == 0) {
                events.send(Topic.RECORDS, RecordEvent.none(holdings.name(), submission));
            }
            events.await();
        } catch (NoSuchFileException missing) {
            // If the submission has been released meanwhile, an earlier announcement has done its work.
            if (holdings.store().exists(path)) {
                throw missing;
            }
        }
    }

    private void sweep() throws IOException {
        Set<IncomingKey> gone = new HashSet<>(nextAnnouncements.keySet());
        collections.run(holdings -> {
            Set<String> acknowledged = new HashSet<>();
            for (Custody custody : Custody.list(holdings.store())) {
                gone.remove(new IncomingKey(holdings.name(), custody));
                if (resume(holdings, custody)) {
                    acknowledged.add(custody.name());
                }
            }
            discardAbandoned(holdings, acknowledged);
            backpressure
                    .shortage(holdings)
                    .ifPresent(shortage ->
                            LOG.info("{} takes no more files for now. {}", holdings.name(), shortage.message()));
        });
        nextAnnouncements.keySet().removeAll(gone);
        root.discardDrafts(Instant.now().minus(ABANDONED));
        metrics.set(
                GaugeName.BACKLOG_SECONDS,
                nextAnnouncements.values().stream()
                        .mapToLong(turn ->
                                Duration.between(turn.accepted, Instant.now()).toSeconds())
                        .max()
                        .orElse(0));
        backpressure.measureDisk();
    }

    /** Returns whether a receipt may rest on this custody. */
    private boolean resume(Holdings holdings, Custody custody) throws IOException {
        Accepted submission;
        try {
            submission = holdings.receipts().accepted(custody.submission()).orElse(null);
        } catch (IOException unreadable) {
            LOG.warn("{}", Failures.describe(unreadable));
            return true;
        }
        if (submission == null) {
            // If other parts of the receipt are there, its first was lost, and this may be all that is left.
            return !holdings.store().list(Receipts.folder(custody.submission())).isEmpty();
        }
        if (!submission.inCustody().equals(custody)) {
            if (holdings.receipts().released(submission.id()).isPresent()
                    || holdings.store().exists(submission.inCustody().table())) {
                custody.end(holdings.store());
            }
            return true;
        }
        NextAnnouncement turn = nextAnnouncements.get(new IncomingKey(holdings.name(), custody));
        if (turn == null || turn.due.isBefore(Instant.now())) {
            announce(holdings, submission);
        }
        return true;
    }

    /** Removes what a process left that was killed before it could acknowledge. */
    private void discardAbandoned(Holdings holdings, Set<String> acknowledged) throws IOException {
        Store store = holdings.store();
        for (String name : store.list(Custody.FOLDER)) {
            String path = Custody.FOLDER + "/" + name;
            if (Custody.nameOf(name)
                            .filter(owner -> !acknowledged.contains(owner))
                            .isPresent()
                    && store.isOlder(path, Instant.now().minus(ABANDONED))
                    && !isAcknowledged(holdings, path)) {
                new Removals(store).remove(path);
            }
        }
    }

    /** Whether a file is the only copy of a submission whose table in incoming/ has been lost. */
    private boolean isAcknowledged(Holdings holdings, String path) throws IOException {
        if (!path.endsWith(".submitted")) {
            return false;
        }
        String place = holdings.store().describe(path);
        if (!submissionIds.containsKey(place)) {
            submissionIds.put(place, holdings.store().measure(path).sha256());
        }
        String id = requireNonNull(submissionIds.get(place));
        return holdings.receipts().accepted(id).isPresent()
                && holdings.receipts().released(id).isEmpty();
    }

    @Override
    public void close() {
        workers.close();
    }
}
