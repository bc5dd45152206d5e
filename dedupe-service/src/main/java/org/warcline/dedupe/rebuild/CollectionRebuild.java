package org.warcline.dedupe.rebuild;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.warcline.api.collection.RebuildResult;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.events.Channel;
import org.warcline.events.announce.Announcements;

/**
 * Announces again all that one collection has stored. If that fails for some submissions, running it again sends only
 * those.
 */
final class CollectionRebuild {
    private final Holdings holdings;
    private final OriginalsAnnouncer originalsAnnouncer;
    private final Announcements announcements;
    private final Set<String> sent = new HashSet<>();
    private final List<Archived> unreleased = new ArrayList<>();
    private final Set<String> unwritten = new HashSet<>();
    private final Set<String> tried = new HashSet<>();
    private final Set<String> failed = new HashSet<>();
    private final Map<String, IOException> damagedDerived = new HashMap<>();
    private final IndexGaps gaps;
    private final boolean isLive;
    private long files;
    private long records;

    /** @param isLive whether the index answers from these events as they arrive, and so must know what it lacks */
    CollectionRebuild(Holdings holdings, OriginalsAnnouncer originalsAnnouncer, boolean isLive) {
        this.isLive = isLive;
        this.gaps = new IndexGaps(holdings);
        this.holdings = holdings;
        this.originalsAnnouncer = originalsAnnouncer;
        this.announcements = originalsAnnouncer.announcements();
    }

    /** Goes on past a submission whose own files fail it, and throws the first such failure at the end. */
    RebuildResult run(String id) throws IOException {
        IOException failure = null;
        NavigableSet<String> derived = new TreeSet<>(holdings.store().list(ArchiveLayout.DERIVED));
        for (String submission : holdings.receipts().ids()) {
            try {
                if (!sent.contains(submission)) {
                    send(submission, derived);
                    sent.add(submission);
                    if (failed.remove(submission)) {
                        gaps.close(IndexGaps.CAPTURES, submission);
                    }
                }
            } catch (IOException e) {
                if (!holdings.store().blamesFile(e) && !ClosedCollectionException.caused(e)) {
                    throw e;
                }
                // This fails if it is Kafka that is away.
                announcements.bus().offsets().isEmpty(Channel.STATE);
                failure = requireNonNullElse(failure, e);
                // Only once, or a note that was dismissed would come back.
                if (isLive && failed.add(submission)) {
                    gaps.note(IndexGaps.CAPTURES, submission, e);
                }
            }
        }
        while (!unreleased.isEmpty()) {
            Archived copy = unreleased.get(unreleased.size() - 1);
            if (holdings.store().exists(copy.table().path())) {
                originalsAnnouncer.announceAwaitedOriginals(holdings, copy, unwritten);
            }
            unreleased.remove(unreleased.size() - 1);
        }
        if (failure == null && !isLive) {
            gaps.closeAll(IndexGaps.CAPTURES);
            gaps.closeAll(IndexGaps.DERIVED);
        }
        for (Map.Entry<String, IOException> damaged : damagedDerived.entrySet()) {
            gaps.note(IndexGaps.DERIVED, damaged.getKey(), damaged.getValue());
        }
        damagedDerived.clear();
        if (failure != null) {
            throw failure;
        }
        return new RebuildResult(id, files, records);
    }

    private void send(String id, NavigableSet<String> derived) throws IOException {
        Accepted submission = holdings.receipts().acceptedUnlessNew(id).orElse(null);
        if (submission != null) {
            holdings.receipts().requireLatestNotLost(submission);
        }
        Archived copy =
                submission == null ? null : holdings.copies().settle(submission).orElse(null);
        if (submission == null || copy == null) {
            unwritten.add(id);
            return;
        }
        if (!tried.add(id)) {
            // Otherwise each try would fill the topics with all that comes before the damage.
            RecordTable.each(holdings, copy, row -> {});
        }
        originalsAnnouncer.announceOriginals(holdings, submission, copy);
        announcements.stored(holdings, submission, copy);
        if (holdings.receipts().released(id).isPresent()) {
            announcements.released(holdings, submission);
        } else {
            unreleased.add(copy);
        }
        sendDerived(submission, derived.subSet(submission.stem() + "-", submission.stem() + "."));
        files++;
        records += copy.records();
    }

    /** A damaged derived file costs only its submission's derived records, not the index of captures. */
    private void sendDerived(Accepted submission, Set<String> stored) throws IOException {
        Set<String> paths = new TreeSet<>(expectedDerived(submission));
        stored.forEach(name -> paths.add(ArchiveLayout.path(ArchiveLayout.DERIVED, name)));
        for (String path : paths) {
            try {
                announcements.derived(holdings, submission, path, (event, record) -> {});
            } catch (IOException e) {
                if (!Failures.isDamage(e)) {
                    throw e;
                }
                damagedDerived.putIfAbsent(submission.id(), e);
            }
        }
    }

    /** None if that is not known, or if an erasure may be replacing them. */
    private List<String> expectedDerived(Accepted submission) throws IOException {
        try {
            Derived last = holdings.receipts().rounds(submission).read().latest();
            return last == null || !holdings.rules().takedowns().erasing().isEmpty()
                    ? List.of()
                    : last.files().stream().map(StoredFile::path).toList();
        } catch (IOException e) {
            if (Failures.isDamage(e) || ClosedCollectionException.caused(e)) {
                return List.of();
            }
            throw e;
        }
    }
}
