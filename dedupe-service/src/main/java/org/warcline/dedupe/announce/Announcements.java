package org.warcline.dedupe.announce;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.dedupe.election.Election;
import org.warcline.events.Bus;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.Event;
import org.warcline.events.event.HolderEvent;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Content;
import org.warcline.warc.record.WarcRecord;

/** Tells the topics what the archive holds. It reads the stored tables, so a retry says what the first try did. */
public record Announcements(Bus bus, Election election) {
    /** One event for each record, then the file's end to every partition. */
    public void stored(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        Publisher.Batch events = send(
                holdings,
                copy,
                Topic.ARCHIVED,
                row -> StoredRecord.of(holdings.name(), submission.id(), copy, row)
                        .fitted());
        events.broadcast(
                Topic.ARCHIVED,
                new ArchivedEvent.FileEnd(
                        holdings.name(),
                        submission.id(),
                        copy.generation(),
                        copy.file().name(),
                        copy.records()));
    }

    public void released(Holdings holdings, Accepted submission) throws IOException {
        Publisher.Batch events = bus.publisher().batch();
        events.send(Topic.ARCHIVED, new ArchivedEvent.FileReleased(holdings.name(), submission.id()));
        events.await();
    }

    /** The records of a submission's derived files. */
    public void derived(Holdings holdings, Accepted submission, Collection<String> fileNames) throws IOException {
        Publisher.Batch events = bus.publisher().batch();
        for (String name : fileNames) {
            try (MemberFile file = new MemberFile(holdings, "derived/" + name)) {
                for (WarcRecord record; (record = file.next()) != null; ) {
                    DerivedRecord event = DerivedRecord.of(holdings.name(), submission.id(), record, file)
                            .orElse(null);
                    if (event != null) {
                        events.send(Topic.DERIVED, event);
                    }
                }
            }
        }
        events.await();
    }

    /** The full records of a copy that can be originals. */
    public void holders(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        send(holdings, copy, Topic.HOLDERS, row -> {
                    Content content = row.facts().content();
                    boolean holds = content != null
                            && row.revisit() == null
                            && content.mayBeOriginal()
                            && !row.barred()
                            && election.concerns(content.size());
                    return holds
                            ? new HolderEvent(
                                    holdings.name(),
                                    requireNonNull(content).dedupeKey(),
                                    Original.of(submission.id(), row))
                            : null;
                })
                .await();
    }

    /** The originals that a copy's revisits count on, in the given submissions, which must therefore be elected again. */
    public void promisedHolders(Holdings holdings, Archived copy, Set<String> unwritten) throws IOException {
        send(
                        holdings,
                        copy,
                        Topic.HOLDERS,
                        row -> row.revisit() != null
                                        && unwritten.contains(
                                                row.revisit().original().submission())
                                ? new HolderEvent(
                                        holdings.name(),
                                        requireNonNull(row.facts().content()).dedupeKey(),
                                        row.revisit().original())
                                : null)
                .await();
    }

    private interface Telling<T> {
        @Nullable
        T of(Row row);
    }

    private <T extends Event> Publisher.Batch send(Holdings holdings, Archived copy, Topic<T> topic, Telling<T> telling)
            throws IOException {
        Publisher.Batch events = bus.publisher().batch();
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                T event = telling.of(row);
                if (event != null) {
                    events.send(topic, event);
                }
            }
        }
        return events;
    }
}
