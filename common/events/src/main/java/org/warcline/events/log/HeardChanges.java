package org.warcline.events.log;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.events.event.LogEvent;

/** What one process has heard of changes, and how far it can trust that it has missed none. */
final class HeardChanges {
    /** After an intent, its entry may be stored at any moment, and perhaps by a process that dies before it says so. */
    static final Duration DOUBT = Duration.ofMinutes(1);

    /** Background work goes back to polling when the topic has not been read to its end for so long. */
    static final Duration SILENCE = Duration.ofSeconds(5);

    /**
     * The times are those of the ticker.
     *
     * @param entryIsNews whether the entry came in its turn, and nothing since has given reason to look for others
     */
    private record Heard(
            long version,
            long entry,
            boolean entryIsNews,
            @Nullable Long rulesChangedAt,
            @Nullable Long intentAt) {
        static final Heard NOTHING = new Heard(0, 0, false, null, null);
    }

    /**
     * An unbroken stretch of listening.
     *
     * @param caughtUpAt every event that was published before this time has been heard
     */
    private record Lease(long version, long since, long caughtUpAt) {}

    private final Ticker ticker;
    private final AtomicLong versions = new AtomicLong();
    private final Map<String, Heard> heard = new ConcurrentHashMap<>();
    private volatile @Nullable Lease lease;

    HeardChanges(Ticker ticker) {
        this.ticker = ticker;
    }

    synchronized void hear(LogEvent event) {
        Heard before = heard.get(event.collection());
        Heard known = requireNonNullElse(before, Heard.NOTHING);
        long entry = requireNonNullElse(event.number(), known.entry);
        boolean isEntry = event.kind().equals(LogEvent.ENTRY);
        if (isEntry && entry == known.entry) {
            return;
        }
        // The first entry makes the collection, and in a gap there may be an entry whose writer died before it told.
        boolean changesRules = event.rules() || (isEntry && (entry == 1 || entry != known.entry + 1));
        Long now = ticker.read();
        heard.put(
                event.collection(),
                new Heard(
                        versions.incrementAndGet(),
                        entry,
                        isEntry ? !changesRules : known.entryIsNews && event.submission() != null,
                        changesRules ? now : known.rulesChangedAt,
                        event.kind().equals(LogEvent.INTENT) ? now : known.intentAt));
        // An intent comes before the collection's first file, so its first entry counts as news too.
        if (before == null || (isEntry && known.entry == 0)) {
            heard.put(ChangeNotices.COLLECTIONS, new Heard(versions.incrementAndGet(), 0, false, null, null));
        }
    }

    /** Notes that every event from before a time has been heard. Anything may have changed before a new lease. */
    void renewLease(long caughtUpAt) {
        Lease held = lease;
        lease = held == null
                ? new Lease(versions.incrementAndGet(), ticker.read(), caughtUpAt)
                : new Lease(held.version, held.since, caughtUpAt);
    }

    /** For when events may be missed from now on. */
    void endLease() {
        lease = null;
    }

    ChangeNotices.RuleState rulesSince(String collection, long time) {
        // The lease is read first: all that it vouches for has then been put into the map.
        Lease held = lease;
        Heard known = heard.getOrDefault(collection, Heard.NOTHING);
        if ((known.rulesChangedAt != null && known.rulesChangedAt - time >= 0)
                || (held != null && held.since - time >= 0)) {
            return ChangeNotices.RuleState.CHANGED;
        }
        return held != null && isWithin(held.caughtUpAt, Holdings.RULES_KEPT) && !hasIntentWithin(known, DOUBT)
                ? ChangeNotices.RuleState.UNCHANGED
                : ChangeNotices.RuleState.UNKNOWN;
    }

    long lastEntry(String collection) {
        Lease held = lease;
        Heard known = heard.getOrDefault(collection, Heard.NOTHING);
        return held != null
                        && known.entryIsNews
                        && known.version > held.version
                        && isWithin(held.caughtUpAt, SILENCE)
                        && !hasIntentWithin(known, DOUBT)
                ? known.entry
                : 0;
    }

    long version(String collection) {
        Lease held = lease;
        Heard known = heard.getOrDefault(collection, Heard.NOTHING);
        return held != null && isWithin(held.caughtUpAt, SILENCE) && !hasIntentWithin(known, SILENCE)
                ? Math.max(held.version, known.version)
                : versions.incrementAndGet();
    }

    private boolean isWithin(long time, Duration age) {
        return ticker.read() - time < age.toNanos();
    }

    private boolean hasIntentWithin(Heard known, Duration age) {
        return known.intentAt != null && isWithin(known.intentAt, age);
    }
}
