package org.warcline.ingest.mirror;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Rules;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Register;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.OrderSubject;
import org.warcline.archive.takedown.Takedown;
import org.warcline.events.announce.Announcements;
import org.warcline.ingest.remote.SyncCounter;

/**
 * Carries out the log entries that a mirror has copied: it tells the index of their records, and deletes the files that
 * they remove. It stores how far it has come, so that it can go on after a kill.
 */
record LogEntryApplier(Holdings holdings, Announcements announcements) {
    /**
     * Stored as JSON. A collection is a mirror if it has this state.
     *
     * @param settled the number of the last entry that has been applied
     */
    record State(String source, long settled) implements Versioned {}

    private Register<State> state() {
        return new Register<>(holdings.store().under(Rules.MIRROR), State.class);
    }

    boolean isMirror() throws IOException {
        return state().value().isPresent();
    }

    /** Makes the collection a mirror of a source, unless it is a mirror already. */
    void becomeMirror(String source) throws IOException {
        state().update(known -> known != null ? null : new State(source, 0));
    }

    /**
     * Tells the index of the new entries. A table that an erasure has replaced is needed for that, so removals come
     * last.
     */
    void applyNewEntries(SyncCounter counter) throws IOException {
        State state = state().value().orElseThrow();
        long settled = state.settled;
        for (long last = holdings.log().last(); settled < last; settled++) {
            LogEntry entry = holdings.log().require(settled + 1);
            announce(entry);
            for (StoredFile file : entry.removed()) {
                counter.add(
                        holdings.store().exists(file.path())
                                ? SyncCounter.Outcome.DELETED
                                : SyncCounter.Outcome.UNCHANGED);
                new Removals(holdings.store()).remove(file.path());
            }
            OrderSubject subject =
                    entry.takedown() == null ? null : entry.takedown().submission();
            if (subject != null
                    && requireNonNull(entry.takedown()).action().equals(Takedown.WITHDRAWN)
                    && holdings.store().list(Receipts.folder(subject.id())).isEmpty()) {
                holdings.store().delete(Receipts.folder(subject.id()));
            }
        }
        if (settled > state.settled) {
            state().set(new State(state.source, settled));
        }
    }

    private void announce(LogEntry entry) throws IOException {
        String id = entry.submission().orElse(null);
        if (id == null) {
            return;
        }
        Accepted submission = holdings.receipts().accepted(id).orElse(null);
        // A first sync has skipped the part that this entry puts back, and so has announced nothing of the submission.
        boolean isMended =
                LogEntry.REPLACEMENT.equals(entry.kind()) && !entry.added().isEmpty();
        Archived copy = entry.isFinalCopy() || isMended ? presentCopy(id, entry) : null;
        if (submission != null && copy != null) {
            announcements.revised(holdings, submission, copy, entry.removed());
        } else {
            // Its successor was skipped, because the source has replaced or withdrawn that too. Any later copy is
            // announced whole.
            for (StoredFile file : entry.removed()) {
                if (Receipts.isRecordTable(file.path()) && holdings.store().exists(file.path())) {
                    announcements.removed(holdings, id, file);
                }
            }
        }
        if (WithdrawalRecord.listIn(entry).isPresent()) {
            announcements.withdrawn(holdings, id);
        }
        if (submission != null) {
            List<String> paths = isMended
                    ? Lists.transform(DerivedName.stored(holdings.store(), submission), DerivedName::path)
                    : Lists.transform(entry.added(), StoredFile::path);
            for (String path : paths) {
                if (ArchiveLayout.isIn(ArchiveLayout.DERIVED, path)
                        && holdings.store().exists(path)) {
                    announcements.derived(holdings, submission, path, (event, record) -> {});
                }
            }
        }
    }

    /** The submission's final copy, if the mirror has that and the entry does not remove it. */
    private @Nullable Archived presentCopy(String id, LogEntry entry) throws IOException {
        Archived copy = holdings.receipts().released(id).map(Released::copy).orElse(null);
        return copy != null
                        && !entry.removed().contains(copy.table())
                        && holdings.store().exists(copy.table().path())
                ? copy
                : null;
    }
}
