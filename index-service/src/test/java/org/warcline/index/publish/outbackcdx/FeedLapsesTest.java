package org.warcline.index.publish.outbackcdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.takedown.BlockTerms;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.url.UrlPattern;

class FeedLapsesTest {
    private static final Instant MONDAY = Instant.parse("2025-03-03T00:00:00Z");
    private static final Instant FRIDAY = Instant.parse("2025-03-07T00:00:00Z");

    private static List<Scope> lapsed(BlockTerms terms) {
        return FeedLapses.lapsed(
                List.of(new Order(
                        1, "", new Takedown(Takedown.BLOCK, "*", "", "", "Why", "Who", null, null).with(terms))),
                MONDAY,
                FRIDAY);
    }

    @Test
    void onlyWhatHasComeFreeInBetweenIsPosted() {
        assertThat(lapsed(new BlockTerms("1 y", null, null, null)))
                .containsExactly(new Scope(UrlPattern.of("*"), "20240303000001", "20240307000001"));
        assertThat(lapsed(new BlockTerms(null, "2025-03-05T00:00:00Z", null, null)))
                .containsExactly(new Scope(UrlPattern.of("*"), "", ""));
        assertThat(lapsed(new BlockTerms(null, "2025-03-01T00:00:00Z", null, null)))
                .isEmpty();
        assertThat(lapsed(new BlockTerms(null, "2025-03-09T00:00:00Z", null, null)))
                .isEmpty();
        assertThat(lapsed(null)).isEmpty();
    }
}
