package org.warcline.index.search.documents;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.index.catalog.log.MissedEntries;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.search.text.TextIndex;

/**
 * Gives the entries of one collection's log to the text index, from one commit to the next. Captures are left out until the
 * first derived file, so that a collection which is never derived from costs search nothing.
 */
public final class EntryIndexer {
    private final Holdings holdings;
    private final ShardProvider shards;
    private final MissedEntries missed;
    private final PayloadIndexer payloads;
    private final CaptureIndexer captures;
    private boolean takesCaptures;
    private boolean hasChanges;

    public EntryIndexer(
            MissedEntries missed, TextIndex texts, ShardProvider shards, String run, boolean takesCaptures) {
        this.holdings = missed.holdings();
        this.missed = missed;
        this.shards = shards;
        this.payloads = new PayloadIndexer(holdings, texts, run);
        this.captures = new CaptureIndexer(holdings, texts, run);
        this.takesCaptures = takesCaptures;
    }

    public boolean takesCaptures() {
        return takesCaptures;
    }

    public boolean hasChanges() {
        return hasChanges;
    }

    public void apply(LogEntry entry) throws IOException {
        if (LogEntry.ANNOTATIONS.equals(entry.kind())) {
            hasChanges = true;
            payloads.addAnnotations(entry);
            return;
        }
        List<StoredFile> derived = entry.added().stream()
                .filter(added -> ArchiveLayout.isIn(ArchiveLayout.DERIVED, added.path()))
                .toList();
        if (!takesCaptures && !derived.isEmpty()) {
            addEarlierCaptures(entry.number());
        }
        if (!takesCaptures) {
            return;
        }
        Optional<String> withdrawn = WithdrawalRecord.listIn(entry);
        hasChanges |= withdrawn.isPresent() || entry.isFinalCopy() || !derived.isEmpty();
        if (withdrawn.isPresent()) {
            captures.remove(entry.submission().orElseThrow());
            payloads.removeWithdrawn(index(), entry.submission().orElseThrow(), withdrawn.get());
        }
        if (entry.isFinalCopy()) {
            addLatestCopy(entry.submission().orElseThrow(), !entry.removed().isEmpty());
        }
        for (StoredFile file : derived) {
            payloads.addDerivedFile(entry.submission().orElseThrow(), file.path());
        }
    }

    private CdxIndex index() throws IOException {
        return new CdxIndex(holdings, shards).withBlocked();
    }

    private void addEarlierCaptures(long before) throws IOException {
        for (long number = 1; number < before; number++) {
            LogEntry earlier = holdings.log().require(number);
            if (earlier.isFinalCopy()) {
                missed.attempt(number, () -> addLatestCopy(earlier.submission().orElseThrow(), false));
            }
        }
        takesCaptures = true;
    }

    /** The entry's own may have been replaced. */
    private void addLatestCopy(String submission, boolean replacesAnother) throws IOException {
        Accepted accepted = holdings.receipts().accepted(submission).orElse(null);
        Archived copy = accepted == null
                ? null
                : holdings.receipts().latestCopy(submission).orElse(null);
        if (accepted == null || copy == null || isBeingWithdrawn(submission)) {
            // It has been withdrawn since.
            return;
        }
        CdxIndex index = index();
        if (!index.progress().hasIndexed(submission, copy.generation())) {
            // The index never will if the table is damaged, and this says so.
            RecordTable.each(holdings, copy, row -> {});
            throw new IndexUnavailableException("it has yet to take in this submission");
        }
        if (replacesAnother && copy.generation() > 1) {
            captures.remove(submission);
            payloads.removeErased(index, submission, copy);
        }
        captures.add(index, accepted, copy);
    }

    /** The remembered rules may be older than the entry, and a file that was submitted again would be left out for good. */
    private boolean isBeingWithdrawn(String submission) throws IOException {
        return holdings.rules().takedowns().submissions().withdrawing().contains(submission)
                && holdings.currentRules()
                        .takedowns()
                        .submissions()
                        .withdrawing()
                        .contains(submission);
    }

    /** It is called before a commit. */
    public void finish() throws IOException {
        if (hasChanges) {
            captures.resolveWaiting(index());
        }
    }
}
