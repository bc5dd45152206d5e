package org.warcline.index.cdx.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyRangeTest {
    private static List<String> within(KeyRange range) {
        return Stream.of("org,example)/", "org,example)/a", "org,example)/ab", "org,example,sub)/", "org,examples)/")
                .filter(key -> range.contains(key + " 20240305101500 s 0"))
                .toList();
    }

    @Test
    void anExactKeyLeavesOutTheLongerOnesThatAPrefixHas() {
        assertThat(within(KeyRange.exact("org,example)/a"))).containsExactly("org,example)/a");
        assertThat(within(KeyRange.prefix("org,example)/a"))).containsExactly("org,example)/a", "org,example)/ab");
    }

    @Test
    void aDomainHasItsSubdomainsAndNoHostThatOnlyBeginsAlike() {
        assertThat(within(KeyRange.host("org,example)/any")))
                .containsExactly("org,example)/", "org,example)/a", "org,example)/ab");
        assertThat(within(KeyRange.domain("org,example)/any"))).hasSize(4).endsWith("org,example,sub)/");
    }

    @Test
    void aPeriodNarrowsTheRangeOfOneKey() {
        KeyRange key = KeyRange.exact("org,example)/a");
        assertThat(within(key.during(new TimestampRange("2024", "202403")))).hasSize(1);
        assertThat(within(key.during(new TimestampRange("202404", "")))).isEmpty();
        assertThat(within(key.during(new TimestampRange("", "2023")))).isEmpty();
    }
}
