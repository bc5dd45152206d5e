package org.warcline.dedupe.announce;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.BitSet;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.table.Original;
import org.warcline.dedupe.originals.OriginalsAnnouncer;
import org.warcline.events.Channel;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.HolderEvent;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.platform.http.UpgradeCheck;

/** Sends the announcements to Warcline's topics, and returns when the broker has them. */
@Singleton
final class KafkaCopyAnnouncer implements CopyAnnouncer {
    private final OriginalsAnnouncer originals;
    private final Announcements announcements;

    private final UpgradeCheck upgrade;

    KafkaCopyAnnouncer(OriginalsAnnouncer originals, UpgradeCheck upgrade) {
        this.upgrade = upgrade;
        this.originals = originals;
        this.announcements = originals.announcements();
    }

    @Override
    public boolean isReady() throws IOException {
        return !announcements.bus().offsets().isEmpty(Channel.STATE);
    }

    @Override
    public boolean allKnowRecipes() throws IOException {
        return upgrade.isFinished();
    }

    @Override
    public void stored(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        announcements.stored(holdings, submission, copy);
    }

    @Override
    public void originals(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        originals.announceOriginals(holdings, submission, copy);
    }

    @Override
    public void released(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        announcements.released(holdings, submission);
        announcements.bus().send(Topic.RECEIPTS, ReceiptEvent.released(holdings.name(), submission, copy));
    }

    @Override
    public void originalsErased(Holdings holdings, Accepted submission, Archived copy, BitSet ordinals)
            throws IOException {
        announcements
                .send(
                        holdings,
                        copy,
                        Topic.HOLDERS,
                        row -> ordinals.get((int) row.ordinal()) && row.mayHold()
                                ? new HolderEvent(
                                        holdings.name(), row.dedupeKey(), Original.of(submission.id(), row), true)
                                : null)
                .await();
    }

    @Override
    public void revised(Holdings holdings, Accepted submission, Released revision) throws IOException {
        announcements.revised(holdings, submission, revision.copy(), revision.superseded());
    }

    @Override
    public void withdrawn(Holdings holdings, Accepted submission, Archived copy) throws IOException {
        announcements.removed(holdings, submission.id(), copy.table());
        announcements.withdrawn(holdings, submission.id());
    }

    @Override
    public void derived(Holdings holdings, Accepted submission, String path) throws IOException {
        announcements.derived(holdings, submission, path, (event, record) -> {});
    }

    @Override
    public void derivationRequested(Holdings holdings, Accepted submission) throws IOException {
        announcements.released(holdings, submission);
    }
}
