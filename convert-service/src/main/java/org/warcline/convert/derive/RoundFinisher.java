package org.warcline.convert.derive;

import java.io.IOException;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Rounds;
import org.warcline.events.Bus;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.ReceiptEvent;
import org.warcline.platform.http.AnnouncedUrl;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;

/** Stores and announces the result of a round, once all its ranges are done. */
record RoundFinisher(Bus bus, AnnouncedUrl url, Metrics metrics) {
    void finish(DerivationRound round, Derived result) throws IOException {
        Holdings holdings = round.holdings();
        round.failureReport().clear();
        // This file may have brought the last segment of a record that begins in another.
        for (Accepted withFirstSegment :
                round.before() == null ? round.segmented().submissionsWithFirstSegments() : Set.<Accepted>of()) {
            Rounds rounds = holdings.receipts().rounds(withFirstSegment);
            if (!withFirstSegment.id().equals(round.submission().id()) && rounds.asked() > 0) {
                rounds.ask();
                holdings.notices().workChanged(holdings.name(), withFirstSegment.id());
                new Announcements(bus).released(holdings, withFirstSegment);
            }
        }
        // After a kill in between, the round is finished again. So the event may come twice, but is never lost.
        bus.send(Topic.RECEIPTS, ReceiptEvent.derived(holdings.name(), round.submission(), round.copy(), url.get()));
        holdings.receipts().rounds(round.submission()).finish(result);
        if (round.mayFollowErasure()) {
            holdings.receipts().rounds(round.submission()).forgetBefore(round.number());
        }
        holdings.notices().workChanged(holdings.name(), round.submission().id());
        Derived before = round.before();
        metrics.add(
                CounterName.CONVERSIONS,
                Math.max(0, result.conversions() - (before == null ? 0 : before.conversions())));
        metrics.add(CounterName.UNCONVERTED, Math.max(0, result.failures() - (before == null ? 0 : before.failures())));
    }
}
