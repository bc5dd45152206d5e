package org.warcline.dedupe.announce;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.events.Channel;
import org.warcline.events.announce.Announcements;
import org.warcline.service.api.Replayed;

/** Sends what one collection holds. If it fails for some submissions, running it again sends just those. */
final class CollectionReplay {
    private final Holdings holdings;
    private final Holders holders;
    private final Announcements announcements;
    private final Set<String> sent = new HashSet<>();
    private final List<Archived> unreleased = new ArrayList<>();
    private final Set<String> unwritten = new HashSet<>();
    private final Set<String> tried = new HashSet<>();
    private long files;
    private long records;

    CollectionReplay(Holdings holdings, Holders holders) {
        this.holdings = holdings;
        this.holders = holders;
        this.announcements = holders.announcements();
    }

    /** Goes on past a submission whose own files fail it, and throws the first such failure at the end. */
    Replayed run(String id) throws IOException {
        IOException failure = null;
        NavigableSet<String> derived = new TreeSet<>(holdings.store().list("derived"));
        for (String submission : holdings.receipts().ids()) {
            try {
                if (!sent.contains(submission)) {
                    send(submission, derived);
                    sent.add(submission);
                }
            } catch (IOException e) {
                if (!holdings.store().blamesFile(e) && !ClosedCollectionException.caused(e)) {
                    throw e;
                }
                // This fails if it is Kafka that is away.
                announcements.bus().offsets().isEmpty(Channel.STATE);
                failure = requireNonNullElse(failure, e);
            }
        }
        while (!unreleased.isEmpty()) {
            Archived copy = unreleased.get(unreleased.size() - 1);
            if (holdings.store().exists(copy.table().path())) {
                holders.promised(holdings, copy, unwritten);
            }
            unreleased.remove(unreleased.size() - 1);
        }
        if (failure != null) {
            throw failure;
        }
        return new Replayed(id, files, records);
    }

    private void send(String id, NavigableSet<String> derived) throws IOException {
        Accepted submission = holdings.receipts().accepted(id).orElse(null);
        Archived copy =
                submission == null ? null : holdings.copies().settle(submission).orElse(null);
        if (submission == null || copy == null) {
            unwritten.add(id);
            return;
        }
        Set<String> derivedFiles = derived.subSet(submission.stem() + "-", submission.stem() + ".");
        if (!tried.add(id)) {
            requireReadable(submission, copy, derivedFiles);
        }
        holders.stored(holdings, submission, copy);
        announcements.stored(holdings, submission, copy);
        if (holdings.receipts().released(id).isPresent()) {
            announcements.released(holdings, submission);
        } else {
            unreleased.add(copy);
        }
        for (String name : derivedFiles) {
            announcements.derived(holdings, submission, "derived/" + name, (event, record) -> {});
        }
        files++;
        records += copy.records();
    }

    /** Otherwise each try would fill the topics with all that comes before the damage. */
    private void requireReadable(Accepted submission, Archived copy, Set<String> derivedFiles) throws IOException {
        RecordTable.each(holdings, copy, row -> {});
        for (String name : derivedFiles) {
            Announcements.read(holdings, submission, "derived/" + name, (event, record) -> {});
        }
    }
}
