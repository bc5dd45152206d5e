package org.warcline.dedupe.rebuild;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.events.Channel;

/** Announces again what one submission has stored. Several threads may use it. */
record SubmissionResender(Holdings holdings, OriginalsAnnouncer originals) {
    /**
     * @param copy null if it has none yet, or could not be sent
     * @param failure why its own files kept it from being sent
     * @param damagedDerived a derived file of it that could not be sent, which leaves its captures indexed
     */
    record Outcome(
            String id,
            @Nullable Archived copy,
            boolean isReleased,
            @Nullable IOException failure,
            @Nullable IOException damagedDerived) {}

    /** Throws only if the store or Kafka is away. */
    Outcome send(String id, boolean hasFailedBefore) throws IOException {
        try {
            Accepted submission = holdings.receipts().acceptedUnlessNew(id).orElse(null);
            if (submission != null) {
                holdings.receipts().requireLatestNotLost(submission);
            }
            Archived copy = submission == null
                    ? null
                    : holdings.copies().settle(submission).orElse(null);
            if (submission == null || copy == null) {
                return new Outcome(id, null, false, null, null);
            }
            if (hasFailedBefore) {
                // Otherwise each try would fill the topics with all that comes before the damage.
                RecordTable.each(holdings, copy, row -> {});
            }
            originals.announceOriginals(holdings, submission, copy);
            originals.announcements().stored(holdings, submission, copy);
            boolean isReleased = holdings.receipts().released(id).isPresent();
            if (isReleased) {
                originals.announcements().released(holdings, submission);
            }
            return new Outcome(id, copy, isReleased, null, sendDerived(submission, copy));
        } catch (IOException e) {
            if (!holdings.store().blamesFile(e) && !ClosedCollectionException.caused(e)) {
                throw e;
            }
            // This fails if it is Kafka that is away.
            originals.announcements().bus().offsets().isEmpty(Channel.STATE);
            return new Outcome(id, null, false, e, null);
        }
    }

    private @Nullable IOException sendDerived(Accepted submission, Archived copy) throws IOException {
        Set<String> paths = new TreeSet<>(expectedDerived(submission));
        paths.addAll(storedDerived(submission, copy));
        IOException damage = null;
        for (String path : paths) {
            try {
                originals.announcements().derived(holdings, submission, path, (event, record) -> {});
            } catch (IOException e) {
                if (!Failures.isDamage(e)) {
                    throw e;
                }
                damage = requireNonNullElse(damage, e);
            }
        }
        return damage;
    }

    /** A bucket lists them by their names' start. A folder would be read whole for that, so there each name is tried. */
    private List<String> storedDerived(Accepted submission, Archived copy) throws IOException {
        if (holdings.store().isRemote()) {
            return Lists.transform(DerivedName.stored(holdings.store(), submission), DerivedName::path);
        }
        List<String> paths = new ArrayList<>();
        for (long first = 0; first < copy.records(); first += DerivedName.ORDINALS) {
            // A pass may have been removed after an erasure, so one that is missing is not yet the end.
            for (int pass = 1, lastFound = 0; pass <= lastFound + 2; pass++) {
                for (DerivedName name :
                        new DerivedName(submission.stem(), copy.generation(), first, pass).withEarlier()) {
                    if (holdings.store().exists(name.path())) {
                        paths.add(name.path());
                        lastFound = pass;
                    }
                }
            }
        }
        return paths;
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
