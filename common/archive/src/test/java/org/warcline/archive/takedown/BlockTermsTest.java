package org.warcline.archive.takedown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTermsTest {
    private static final Instant NOW = Instant.parse("2025-03-05T10:15:00Z");

    private static Takedown block(BlockTerms terms) {
        return new Takedown(Takedown.BLOCK, "*", "", "", "Why", "Who", null, null).with(terms);
    }

    private static Takedowns inForce(Takedown... blocks) {
        List<Order> orders =
                Stream.of(blocks).map(block -> new Order(1, "", block)).toList();
        return new Takedowns(
                1,
                orders,
                List.of(),
                Set.of(),
                Stream.of(blocks).map(Takedown::scope).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "1 y, 2025-03-05T10:15:00Z, 20240305101501",
        "2 Years, 2025-03-05T10:15:00Z, 20230305101501",
        "30d, 2025-03-05T10:15:00Z, 20250203101501",
        "1 mo, 2025-03-28T23:59:59Z, 20250301000000",
        "1 mo, 2025-03-30T01:00:00Z, 20250301000000"
    })
    void anEmbargoGoesByTheCalendarAndNeverHidesAgainWhatHasLapsed(String age, Instant now, String firstHidden) {
        assertThat(Embargo.parse(age).orElseThrow().firstHidden(now)).isEqualTo(firstHidden);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 m", "1", "y", "0 d", "-1 y", "1.5 y"})
    void anAgeThatIsUnclearIsRefused(String age) {
        assertThat(Embargo.parse(age)).isEmpty();
    }

    @Test
    void aBlockEndsAtItsExpiryAndDoesNotHoldAtItsExceptions() {
        Takedown block = block(new BlockTerms(null, NOW.toString(), List.of("room"), null));
        assertThat(block.hiddenFrom(Viewer.anybodyAt(NOW))).isEmpty();
        assertThat(block.hiddenFrom(new Viewer(NOW.minusSeconds(1), Set.of("hall"), false)))
                .isPresent();
        assertThat(block.hiddenFrom(new Viewer(NOW.minusSeconds(1), Set.of("hall", "room"), false)))
                .isEmpty();
    }

    @Test
    void anyBlockHidesAndOneWithoutANoticeKeepsTheOthersQuiet() throws IOException {
        Takedown embargo = block(new BlockTerms("1 y", null, List.of("room"), "Come and see."));
        BlockNotices.Subject young = some -> some.hide("org,example)/", "20250101000000");
        assertThat(BlockNotices.of(inForce(embargo).seenBy(Viewer.anybodyAt(NOW)), young))
                .contains("Come and see.");
        assertThat(BlockNotices.of(inForce(embargo, block(null)).seenBy(Viewer.anybodyAt(NOW)), young))
                .isEmpty();
        assertThat(young.isHiddenBy(inForce(embargo, block(null)).seenBy(new Viewer(NOW, Set.of("room"), false))))
                .isTrue();
    }
}
