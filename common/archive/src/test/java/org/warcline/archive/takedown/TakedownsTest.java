package org.warcline.archive.takedown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.warcline.archive.log.LogEntry;

class TakedownsTest {
    private static final String TIME = "20240305101500";

    private static Takedown order(String action, String url) {
        return new Takedown(action, url, "", "", "a reason", "somebody", null, null);
    }

    private static Takedowns after(Takedown... takedowns) {
        return Takedowns.of(IntStream.range(0, takedowns.length)
                .mapToObj(i -> new LogEntry(
                        i + 1L, "", "", LogEntry.TAKEDOWN, List.of(), List.of(), null, takedowns[i], null, null))
                .toList());
    }

    @Test
    void anUnblockThatTheFirstReleaseMisreadLiftsNoMoreThanItDidThen() {
        Takedowns takedowns = after(
                order(Takedown.BLOCK, "shop.example.org:8080/x"),
                order(Takedown.BLOCK, "http://shop.example.org:8080/x"),
                order(Takedown.UNBLOCK, "shop.example.org:8080/x"));

        assertThat(takedowns.blocks()).extracting(Order::number).containsExactly(2L);
    }

    @Test
    void aBlockWithAPeriodHidesTheCompanionsThatFollowItsEndAndNoLaterPage() {
        Takedowns takedowns =
                after(new Takedown(Takedown.BLOCK, "example.org/a", TIME, TIME, "a reason", "somebody", null, null));

        assertThat(takedowns.hide(UrlAndTime.of("urn:view:http://example.org/a", "20240305101503")))
                .isTrue();
        assertThat(takedowns.hide(UrlAndTime.of("metadata://example.org/a", "20240305101503")))
                .isTrue();
        assertThat(takedowns.hide(UrlAndTime.of("http://example.org/a", "20240305101503")))
                .isFalse();
        assertThat(takedowns.hide(UrlAndTime.of("urn:view:http://example.org/a", "20240305101459")))
                .isFalse();
        assertThat(takedowns.hide(UrlAndTime.of("urn:view:http://example.org/a", "20240305110000")))
                .isFalse();
    }

    @Test
    void onlyAnErasureThatTheFirstReleaseFinishedCanHaveMissedSomething() {
        Takedown erase = order(Takedown.ERASE, "example.org/a");
        Takedown asReleased = new Takedown(Takedown.ERASED, erase.url(), "", "", "a reason", "somebody", 1L, List.of());

        assertThat(after(erase, asReleased).mayHaveMissed(UrlAndTime.of("urn:view:http://example.org/a", TIME)))
                .isTrue();
        assertThat(after(erase, asReleased).mayHaveMissed(UrlAndTime.of("http://example.org/a", TIME)))
                .isFalse();
        assertThat(after(erase, erase.finished(1, List.of())).hideNothing()).isTrue();
        assertThat(after(erase, asReleased, erase, erase.finished(3, List.of())).hideNothing())
                .isTrue();
    }
}
