package org.warcline.index.publish.outbackcdx;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.Viewer;

/** Keeps track of how far the feed has followed the embargoes that lapse and the blocks that expire. */
final class FeedLapses {
    private static final Duration SHORTEST_PAUSE = Duration.ofMinutes(1);

    /** A pass reads all captures that a pattern matches. So many times its length must go by before the next. */
    private static final int PAUSE_A_PASS = 20;

    /** All that had lapsed by this time has been posted. */
    record Progress(String until) implements Versioned {}

    interface Poster {
        void post(List<Scope> lapsed) throws IOException;
    }

    private final String target;
    private final Map<String, Instant> postedUntil = new HashMap<>();
    private final Map<String, Instant> nextPass = new HashMap<>();

    FeedLapses(String target) {
        this.target = target;
    }

    private Register<Progress> register(Holdings holdings) {
        return Register.of(holdings.store(), ArchiveLayout.FEED_LAPSES, target, Progress.class);
    }

    /** Before the feed first leaves anything out for a time. */
    void begin(Holdings holdings, Instant now) throws IOException {
        register(holdings).update(known -> known == null ? new Progress(now.toString()) : null);
    }

    void postDue(Holdings holdings, Instant now, Poster poster) throws IOException {
        Takedowns takedowns = holdings.rules().takedowns();
        if (now.isBefore(nextPass.getOrDefault(holdings.name(), Instant.MIN)) || !takedowns.dependOnViewer()) {
            return;
        }
        Instant since = postedUntil.get(holdings.name());
        if (since == null) {
            since = register(holdings)
                    .value()
                    .map(progress -> Instant.parse(progress.until))
                    .orElse(Instant.EPOCH);
            postedUntil.put(holdings.name(), since);
        }
        List<Scope> lapsed = lapsed(takedowns.blocks(), since, now);
        if (!lapsed.isEmpty()) {
            Stopwatch pass = Stopwatch.createStarted();
            poster.post(lapsed);
            register(holdings).set(new Progress(now.toString()));
            postedUntil.put(holdings.name(), now);
            nextPass.put(
                    holdings.name(),
                    now.plus(Comparators.max(SHORTEST_PAUSE, pass.elapsed().multipliedBy(PAUSE_A_PASS))));
        }
    }

    /** What the blocks hid from the public at one time, and no longer hide at a later one. */
    static List<Scope> lapsed(List<Order> blocks, Instant since, Instant now) {
        List<Scope> lapsed = new ArrayList<>();
        for (Order block : blocks) {
            Scope before = block.takedown().terms() == null
                    ? null
                    : block.takedown().hiddenFrom(Viewer.anybodyAt(since)).orElse(null);
            Scope after = before == null
                    ? null
                    : block.takedown().hiddenFrom(Viewer.anybodyAt(now)).orElse(null);
            if (before != null && (after == null || after.from().compareTo(before.from()) > 0)) {
                lapsed.add(after == null ? before : new Scope(before.pattern(), before.from(), after.from()));
            }
        }
        return lapsed;
    }
}
