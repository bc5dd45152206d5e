package org.warcline.dedupe.announce;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StateMark;
import org.warcline.service.api.Replayed;
import org.warcline.warc.record.WarcDate;

/** Makes the state of all services again, by sending them what the archive holds. */
public record Replay(Archive archive, Bus bus, Holders holders) {
    private static final Logger LOG = LoggerFactory.getLogger(Replay.class);

    /** Fills a Kafka cluster that has never been filled. The election must not start before this returns. */
    public void ifKafkaIsNew() throws IOException {
        if (bus.offsets().isEmpty(Channel.STATE)) {
            String id = UUID.randomUUID().toString();
            for (Holdings holdings : archive.collections()) {
                send(holdings, id, true);
            }
            Publisher.Batch marks = bus.publisher().batch();
            marks.broadcast(Topic.ARCHIVED, new ArchivedEvent.ReplayEnd(ArchivedEvent.ALL_COLLECTIONS, id));
            marks.broadcast(Topic.STATE, new StateMark(id, WarcDate.now()));
        }
    }

    /** Rebuilds one collection, which goes on being served from its old state until the new one is whole. */
    public Replayed rebuild(Holdings holdings) throws IOException {
        String id = UUID.randomUUID().toString();
        Publisher.Batch marks = bus.publisher().batch();
        marks.broadcast(Topic.ARCHIVED, new ArchivedEvent.ReplayStart(holdings.name(), id));
        Takedowns before = holdings.currentRules().takedowns();
        Replayed replayed = send(holdings, id, false);
        Takedowns after = holdings.currentRules().takedowns();
        if (!after.erasing().isEmpty() || !after.erasedContents().equals(before.erasedContents())) {
            throw new IOException("An erasure began during the rebuild. Run rebuild again when it has ended.");
        }
        marks.broadcast(Topic.ARCHIVED, new ArchivedEvent.ReplayEnd(holdings.name(), id));
        return replayed;
    }

    private Replayed send(Holdings holdings, String id, boolean pastDamage) throws IOException {
        Announcements announcements = holders.announcements();
        long files = 0;
        long records = 0;
        List<Archived> unreleased = new ArrayList<>();
        Set<String> unwritten = new HashSet<>();
        NavigableSet<String> derived = new TreeSet<>(holdings.store().list("derived"));
        for (String submissionId : holdings.receipts().ids()) {
            try {
                Accepted submission = holdings.receipts().accepted(submissionId).orElse(null);
                Archived copy = submission == null
                        ? null
                        : holdings.copies().settle(submission).orElse(null);
                if (submission == null || copy == null) {
                    unwritten.add(submissionId);
                    continue;
                }
                holders.stored(holdings, submission, copy);
                announcements.stored(holdings, submission, copy);
                if (holdings.receipts().released(submissionId).isPresent()) {
                    announcements.released(holdings, submission);
                } else {
                    unreleased.add(copy);
                }
                files++;
                records += copy.records();
                for (String name : derived.subSet(submission.stem() + "-", submission.stem() + ".")) {
                    announcements.derived(holdings, submission, "derived/" + name, (event, record) -> {});
                }
            } catch (IOException e) {
                // One damaged receipt must not keep every collection from starting. Any other failure may pass.
                if (!pastDamage || !Failures.isDamage(e)) {
                    throw e;
                }
                LOG.warn(
                        "Submission {} of {} is not wholly in the index: {} Then run rebuild.",
                        submissionId,
                        holdings.name(),
                        Failures.describe(e));
            }
        }
        for (Archived copy : unreleased) {
            holders.promised(holdings, copy, unwritten);
        }
        return new Replayed(id, files, records);
    }
}
