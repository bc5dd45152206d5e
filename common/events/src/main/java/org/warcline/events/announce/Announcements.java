package org.warcline.events.announce;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.restore.FactsUpdater;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.Event;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.record.WarcRecord;

/**
 * Tells the index and the converters what the archive holds. It reads the stored files, so a retry says what the first
 * try did.
 */
public record Announcements(Bus bus) {
    /** The index reads in order, so a backfill stays within about so many events of it. */
    private static final int BACKFILL_STEP = 10_000;

    private static final Duration BACKFILL_PAUSE = Duration.ofMillis(200);
    private static final int MOST_BACKFILL_PAUSES = 150;

    /** Makes the event for a row, or null if it has none. */
    public interface Telling<T> {
        @Nullable
        T of(Row row) throws IOException;
    }

    /** Is shown each record of a derived file. */
    public interface Reader {
        void read(DerivedRecord derived, WarcRecord record) throws IOException;
    }

    /** One event for each record, then the file's end to every partition. */
    public void stored(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        Publisher.Batch events;
        try (FactsUpdater facts = new FactsUpdater(holdings, submission, copy)) {
            events = send(holdings, copy, Topic.ARCHIVED, row -> {
                if (submission.adoption() != null && (row.ordinal() + 1) % BACKFILL_STEP == 0) {
                    letIndexCatchUp();
                }
                return StoredRecord.of(holdings.name(), submission.id(), copy, facts.update(row))
                        .fitted();
            });
        }
        events.broadcast(
                Topic.ARCHIVED,
                new ArchivedEvent.FileEnd(
                        holdings.name(),
                        submission.id(),
                        copy.generation(),
                        copy.file().name(),
                        copy.records()));
    }

    private void letIndexCatchUp() throws IOException {
        for (int pauses = 0;
                pauses < MOST_BACKFILL_PAUSES
                        && bus.offsets().of(Group.INDEX).lag() > BACKFILL_STEP
                        && bus.offsets().hasMembers(Group.INDEX);
                pauses++) {
            Uninterruptibles.sleepUninterruptibly(BACKFILL_PAUSE);
        }
    }

    /** The same for a copy that replaces others. What their tables have and it has erased leaves the index first. */
    public void revised(Holdings holdings, Accepted submission, Archived copy, List<StoredFile> superseded)
            throws IOException {
        for (StoredFile table : superseded) {
            if (Receipts.isRecordTable(table.path()) && holdings.store().exists(table.path())) {
                try (RecordTable now = new RecordTable(holdings, copy.table().path())) {
                    send(
                                    holdings,
                                    copy.withTable(table),
                                    Topic.ARCHIVED,
                                    row -> row.erased() == null
                                                    && requireNonNull(now.row(row.ordinal()))
                                                                    .erased()
                                                            != null
                                            ? new ArchivedEvent.RecordErased(
                                                    holdings.name(),
                                                    StoredRecord.of(holdings.name(), submission.id(), copy, row)
                                                            .fitted())
                                            : null)
                            .await();
                }
            }
        }
        stored(holdings, submission, copy);
    }

    /** Takes all records of a table out of the index. */
    public void removed(Holdings holdings, String submission, StoredFile table) throws IOException {
        // Only the keys of the records matter.
        Archived copy = new Archived(1, "", table, table, 0, 0, 0, 0);
        send(
                        holdings,
                        copy,
                        Topic.ARCHIVED,
                        row -> row.facts().capture() == null
                                        && row.facts().segment() == null
                                        && !row.facts().standsAlone()
                                ? null
                                : new ArchivedEvent.RecordErased(
                                        holdings.name(),
                                        StoredRecord.of(holdings.name(), submission, copy, row)
                                                .fitted()))
                .await();
    }

    /** Has the index forget a submission whose records have been {@link #removed}. */
    public void withdrawn(Holdings holdings, String submission) throws IOException {
        bus.publisher().batch().broadcast(Topic.ARCHIVED, new ArchivedEvent.FileWithdrawn(holdings.name(), submission));
    }

    /** Has some replica of convert-service look at a submission, to see whether it is owed a round. */
    public void released(Holdings holdings, Accepted submission) throws IOException {
        bus.send(
                Topic.ARCHIVED,
                new ArchivedEvent.FileReleased(holdings.name(), submission.id(), submission.adoption() != null));
    }

    /** The records of one of a submission's derived files. */
    public void derived(Holdings holdings, Accepted submission, String path, Reader also) throws IOException {
        Publisher.Batch events = bus.publisher().batch();
        read(holdings, submission, path, (derived, record) -> {
            also.read(derived, record);
            events.send(Topic.DERIVED, derived);
        });
        events.await();
    }

    public static void read(Holdings holdings, Accepted submission, String path, Reader reader) throws IOException {
        try (MemberFile file = new MemberFile(holdings.store().recent(), holdings.scratch(), path)) {
            for (WarcRecord record; (record = file.next()) != null; ) {
                Optional<DerivedRecord> derived = DerivedRecord.of(holdings.name(), submission.id(), record, file);
                if (derived.isPresent()) {
                    reader.read(derived.get(), record);
                }
            }
        }
    }

    /** The caller waits for the batch. */
    public <T extends Event> Publisher.Batch send(Holdings holdings, Archived copy, Topic<T> topic, Telling<T> telling)
            throws IOException {
        Publisher.Batch events = bus.publisher().batch();
        try (RecordTable table = RecordTable.recent(holdings, copy.table().path())) {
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
