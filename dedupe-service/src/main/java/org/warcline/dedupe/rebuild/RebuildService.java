package org.warcline.dedupe.rebuild;

import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.collection.RebuildResult;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.dedupe.erasure.lookup.SubmissionLookups;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StateMark;
import org.warcline.events.log.UnpublishedEntries;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.warc.record.WarcDate;

/** Makes the state of all services again, by sending them what the archive holds. */
public record RebuildService(
        Archive archive,
        Bus bus,
        OriginalsAnnouncer originalsAnnouncer,
        SubmissionLookups lookups,
        Workers retries,
        Clock clock)
        implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RebuildService.class);
    private static final String SUBJECT = "the index";

    /** Fills a Kafka cluster that has never been filled. No original may be chosen before this returns. */
    public void fillKafkaIfNew() throws IOException {
        if (bus.offsets().isEmpty(Channel.STATE)) {
            String id = UUID.randomUUID().toString();
            for (Holdings holdings : archive.collections()) {
                fill(holdings, id);
            }
            Publisher.Batch marks = bus.publisher().batch();
            marks.broadcast(Topic.ARCHIVED, new ArchivedEvent.ReplayEnd(ArchivedEvent.ALL_COLLECTIONS, id));
            marks.broadcast(Topic.STATE, new StateMark(id, WarcDate.of(clock.instant())));
            for (Holdings holdings : archive.collections()) {
                forgetFill(holdings);
            }
        }
    }

    private static void forgetFill(Holdings holdings) {
        try {
            RebuildCheckpoint.register(holdings, true).clear();
        } catch (IOException readOnly) {
            // No other Kafka cluster would resume from it.
        }
    }

    private Optional<RebuildCheckpoint> resumable(Holdings holdings, boolean isFill, String conditions)
            throws IOException {
        return RebuildCheckpoint.read(holdings, isFill)
                .filter(checkpoint -> checkpoint.canResume(conditions, clock.instant()));
    }

    /** One collection must not keep the others from starting. What fails of it is sent in the background. */
    private void fill(Holdings holdings, String id) throws IOException {
        RebuildCheckpoint from = RebuildCheckpoint.start(id, bus.incarnation(), clock.instant());
        try {
            from = resumable(holdings, true, bus.incarnation()).orElse(from);
        } catch (IOException unreadable) {
            // The rebuild itself meets the cause, and reports it.
        }
        CollectionRebuild rebuild = new CollectionRebuild(holdings, originalsAnnouncer, true, from, clock);
        FailureReport report = new FailureReport(holdings, Concern.UNINDEXED, SUBJECT);
        Task task = report.watching(() -> {
            try {
                rebuild.run(progress -> LOG.debug("Filling the index of {}: {}", holdings.name(), progress));
            } catch (IOException e) {
                throw new IOException(
                        "Captures are missing from it (if dedupe-service restarts before they are in, run rebuild): "
                                + Failures.describe(e),
                        e);
            }
        });
        try {
            task.run();
        } catch (IOException | RuntimeException e) {
            // If Kafka or the whole store is away, these fail too, and the whole replay begins again.
            bus.offsets().isEmpty(Channel.STATE);
            archive.collections();
            retries.of(holdings.name()).insist("index all of " + holdings.name(), 0, task);
            return;
        }
        report.clear();
    }

    /** Rebuilds one collection, which goes on being served from its old state until the new one is whole. */
    public RebuildResult rebuild(Holdings holdings, Consumer<String> progress) throws IOException {
        // Its files may have been put there by hand, of which no service has had word.
        UnpublishedEntries.publish(holdings);
        holdings.notices().workChanged(holdings.name(), null);
        Takedowns before = holdings.currentRules().takedowns();
        String conditions = bus.incarnation() + " " + before.latest();
        RebuildCheckpoint resumed = resumable(holdings, false, conditions).orElse(null);
        RebuildCheckpoint from = resumed != null
                ? resumed
                : RebuildCheckpoint.start(UUID.randomUUID().toString(), conditions, clock.instant());
        String id = from.rebuild();
        Publisher.Batch marks = bus.publisher().batch();
        if (resumed == null) {
            marks.broadcast(Topic.ARCHIVED, new ArchivedEvent.ReplayStart(holdings.name(), id));
            lookups.forget(holdings);
        } else {
            LOG.info("The rebuild of {} goes on where it was: {}", holdings.name(), resumed.progress());
        }
        RebuildResult replayed = new CollectionRebuild(holdings, originalsAnnouncer, false, from, clock).run(progress);
        Takedowns after = holdings.currentRules().takedowns();
        if (!after.erasing().isEmpty()
                || !after.erasedContents().equals(before.erasedContents())
                || !after.submissions()
                        .withdrawals()
                        .equals(before.submissions().withdrawals())) {
            throw new IOException(
                    "An erasure or a withdrawal began during the rebuild. Run rebuild again when it has ended.");
        }
        marks.broadcast(Topic.ARCHIVED, new ArchivedEvent.ReplayEnd(holdings.name(), id));
        new Concerns(holdings).settle(Concern.UNINDEXED, SUBJECT);
        return replayed;
    }

    @Override
    public void close() {
        retries.close();
    }
}
