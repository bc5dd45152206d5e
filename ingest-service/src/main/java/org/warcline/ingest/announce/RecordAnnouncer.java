package org.warcline.ingest.announce;

import io.micronaut.context.annotation.Context;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.live.LiveCaptureErasures;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.Topic;
import org.warcline.events.event.RecordEvent;
import org.warcline.events.run.Component;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Workers;

/**
 * Sends one event for each record of a submission in incoming/, which starts its deduplication. A submission that
 * stays in incoming/ is announced again after a pause, in case its events were lost.
 */
@Context
public final class RecordAnnouncer implements Component {
    private static final Duration FIRST_PAUSE = Duration.ofMinutes(5);
    private static final Duration LONGEST_PAUSE = Duration.ofDays(1);

    /** When a submission is to be announced again. The wait doubles, so that a stopped consumer is not flooded. */
    private record NextAnnouncement(Instant due, Duration pause, Instant accepted) {}

    /**
     * Identifies a submission in incoming/. It includes the collection, because a copy of a collection has the same
     * file names.
     */
    public record IncomingKey(String collection, Custody files) {}

    private final EventSender sender;
    private final Clock clock;
    /** One thread keeps the order, so that the crawl which was submitted first holds the originals. */
    private final Workers workers = new Workers("announce", 1);

    private final Map<IncomingKey, NextAnnouncement> nextAnnouncements = new ConcurrentHashMap<>();

    public RecordAnnouncer(EventSender sender, Clock clock) {
        this.sender = sender;
        this.clock = clock;
    }

    /** Announces in the background, so that a file can be accepted while Kafka is down. */
    public void announce(Holdings holdings, Accepted submission) {
        IncomingKey key = new IncomingKey(holdings.name(), submission.inCustody());
        NextAnnouncement before = nextAnnouncements.put(
                key, new NextAnnouncement(Instant.MAX, FIRST_PAUSE, Instant.parse(submission.at())));
        if (before != null && before.due.equals(Instant.MAX)) {
            return;
        }
        Duration pause =
                before == null ? FIRST_PAUSE : Collections.min(List.of(before.pause.multipliedBy(2), LONGEST_PAUSE));
        Runnable done = () -> nextAnnouncements.put(
                key, new NextAnnouncement(clock.instant().plus(pause), pause, Instant.parse(submission.at())));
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

    /** Announces a submission if this process has not done so yet, or if the pause since the last time has passed. */
    public void announceIfDue(Holdings holdings, Accepted submission) {
        NextAnnouncement next = nextAnnouncements.get(new IncomingKey(holdings.name(), submission.inCustody()));
        if (next == null || next.due.isBefore(clock.instant())) {
            announce(holdings, submission);
        }
    }

    /** A copy of the set of submissions that have been announced. */
    public Set<IncomingKey> known() {
        return new HashSet<>(nextAnnouncements.keySet());
    }

    /** For submissions that have left incoming/. */
    public void forget(Set<IncomingKey> gone) {
        nextAnnouncements.keySet().removeAll(gone);
    }

    /** How long ago the oldest known submission was accepted. */
    public Duration longestWait() {
        return nextAnnouncements.values().stream()
                .map(next -> Duration.between(next.accepted, clock.instant()))
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    private void send(Holdings holdings, Accepted submission) throws IOException {
        String path = submission.inCustody().table();
        List<String> stored = submission.inCustody().stored(holdings.store());
        if (!stored.contains(path)) {
            return;
        }
        AcceptanceRecorder.record(holdings, submission);
        try (RecordTable table = RecordTable.recent(holdings, path)) {
            new LiveCaptureErasures(holdings).complete(submission);
            BitSet ineligible = stored.contains(submission.inCustody().barred())
                    ? submission.inCustody().readBarred(holdings.store())
                    : new BitSet();
            EventSender.Batch events = sender.batch();
            RecordEvent.Series series = new RecordEvent.Series(holdings.name(), submission);
            long last = submission.framing().records() - 1;
            if (submission.adoption() != null && last > 0) {
                // The last event settles all of an adopted file, so a backfill does not fill the topic.
                Row row = table.row(last);
                if (row != null) {
                    events.send(Topic.RECORDS, series.next(row, ineligible.get((int) row.ordinal())));
                }
            } else {
                for (Row row; (row = table.next()) != null; ) {
                    events.send(Topic.RECORDS, series.next(row, ineligible.get((int) row.ordinal())));
                }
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

    @Override
    public void close() {
        workers.close();
    }
}
