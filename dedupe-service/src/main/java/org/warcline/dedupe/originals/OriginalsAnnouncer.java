package org.warcline.dedupe.originals;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Original;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.HolderEvent;

/** Tells the {@link OriginalsTopology} which records the archive has as originals. */
public record OriginalsAnnouncer(Announcements announcements, OriginalSelector selector) {
    /** Announces the full records of a copy that can be originals. */
    public void announceOriginals(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        announcements
                .send(
                        holdings,
                        copy,
                        Topic.HOLDERS,
                        row -> row.mayHold()
                                        && selector.deduplicates(
                                                requireNonNull(row.facts().content())
                                                        .size())
                                ? new HolderEvent(
                                        holdings.name(), row.dedupeKey(), Original.of(submission.id(), row), false)
                                : null)
                .await();
    }

    /**
     * Announces the originals that a copy's revisits need in submissions which are not written yet, so that they stay
     * whole.
     */
    public void announceAwaitedOriginals(Holdings holdings, Archived copy, Set<String> unwritten) throws IOException {
        announcements
                .send(
                        holdings,
                        copy,
                        Topic.HOLDERS,
                        row -> row.revisit() != null
                                        && unwritten.contains(
                                                row.revisit().original().submission())
                                ? new HolderEvent(
                                        holdings.name(),
                                        row.dedupeKey(),
                                        row.revisit().original(),
                                        false)
                                : null)
                .await();
    }
}
