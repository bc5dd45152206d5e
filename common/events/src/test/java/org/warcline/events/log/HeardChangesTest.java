package org.warcline.events.log;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.events.event.LogEvent;

class HeardChangesTest {
    private final AtomicLong now = new AtomicLong(1);
    private final HeardChanges heard = new HeardChanges(new Ticker() {
        @Override
        public long read() {
            return now.get();
        }
    });
    private long readAt;

    @BeforeEach
    void listenAndReadTheRules() {
        heard.renewLease(now.get());
        heard.hear(LogEvent.entry("c", 7, false));
        readAt = now.incrementAndGet();
    }

    private void listenFor(Duration time) {
        heard.renewLease(now.addAndGet(time.toNanos()));
    }

    private ChangeNotices.RuleState rules() {
        return heard.rulesSince("c", readAt);
    }

    @Test
    void anOrdinaryEntryWakesItsCollectionAloneAndLeavesTheRules() {
        long own = heard.version("c");
        long other = heard.version("d");
        heard.hear(LogEvent.entry("c", 7, false));
        assertThat(heard.version("c")).as("after a repeated event").isEqualTo(own);

        heard.hear(LogEvent.entry("c", 8, false));
        assertThat(heard.version("c")).isNotEqualTo(own);
        assertThat(heard.version("d")).isEqualTo(other);
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.UNCHANGED);
    }

    @Test
    void aTakedownHasTheRulesReadAgain() {
        heard.hear(LogEvent.entry("c", 8, true));
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.CHANGED);
    }

    @Test
    void soDoesAGapInTheNumbers() {
        heard.hear(LogEvent.entry("c", 9, false));
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.CHANGED);
    }

    @Test
    void afterAnIntentEvenRulesThatAreReadLaterStayInDoubt() {
        heard.hear(LogEvent.intent("c"));
        readAt = now.incrementAndGet();

        listenFor(HeardChanges.DOUBT.minusSeconds(1));
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.UNKNOWN);
        listenFor(Duration.ofSeconds(1));
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.UNCHANGED);
    }

    @Test
    void aProcessThatWasFrozenVouchesForNothingUntilItHasCaughtUp() {
        now.addAndGet(Holdings.RULES_KEPT.toNanos());
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.UNKNOWN);

        now.addAndGet(HeardChanges.SILENCE.toNanos());
        assertThat(heard.version("c")).isNotEqualTo(heard.version("c"));

        listenFor(Duration.ZERO);
        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.UNCHANGED);
    }

    @Test
    void anythingMayHaveChangedBetweenTwoLeases() {
        long before = heard.version("d");
        heard.endLease();
        listenFor(Duration.ofMillis(1));

        assertThat(rules()).isEqualTo(ChangeNotices.RuleState.CHANGED);
        assertThat(heard.version("d")).isNotEqualTo(before);
    }

    @Test
    void onlyANewCollectionHasTheCollectionsListedAgain() {
        long before = heard.version(ChangeNotices.COLLECTIONS);
        heard.hear(LogEvent.entry("c", 8, false));
        assertThat(heard.version(ChangeNotices.COLLECTIONS)).isEqualTo(before);

        heard.hear(LogEvent.intent("d"));
        long beforeItsFirstFile = heard.version(ChangeNotices.COLLECTIONS);
        heard.hear(LogEvent.entry("d", 1, true));
        assertThat(heard.version(ChangeNotices.COLLECTIONS)).isNotIn(before, beforeItsFirstFile);
    }
}
