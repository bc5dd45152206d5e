package org.warcline.ingest.mirror;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Register;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.StoredFile;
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
            if (!announce(entry)) {
                break;
            }
            for (StoredFile file : entry.removed()) {
                counter.add(
                        holdings.store().exists(file.path())
                                ? SyncCounter.Outcome.DELETED
                                : SyncCounter.Outcome.UNCHANGED);
                new Removals(holdings.store()).remove(file.path());
            }
        }
        if (settled > state.settled) {
            state().set(new State(state.source, settled));
        }
    }

    /** Returns false if the submission has been written again since, in an entry that has yet to be copied. */
    private boolean announce(LogEntry entry) throws IOException {
        Accepted submission = entry.submission().isEmpty()
                ? null
                : holdings.receipts().accepted(entry.submission().get()).orElse(null);
        if (submission == null) {
            return true;
        }
        if (entry.isFinalCopy()) {
            Archived copy =
                    holdings.receipts().released(submission.id()).orElseThrow().copy();
            if (!holdings.store().exists(copy.table().path())) {
                return false;
            }
            announcements.revised(holdings, submission, copy, entry.removed());
        }
        for (StoredFile file : entry.added()) {
            if (ArchiveLayout.isIn(ArchiveLayout.DERIVED, file.path())
                    && holdings.store().exists(file.path())) {
                announcements.derived(holdings, submission, file.path(), (event, record) -> {});
            }
        }
        return true;
    }
}
