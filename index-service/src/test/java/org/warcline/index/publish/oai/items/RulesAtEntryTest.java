package org.warcline.index.publish.oai.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.archive.takedown.Embargo;
import org.warcline.warc.record.WarcDate;

class RulesAtEntryTest {
    @ParameterizedTest
    @CsvSource({"1 y, 20240305101500", "1 mo, 20240131101500", "1 y, 20240229230000", "2 w, 20241231235959"})
    void followingTheLapsesEndsAtTheFirstMomentThatShowsACapture(String length, String timestamp) {
        Embargo embargo = Embargo.parse(length).orElseThrow();
        Instant time = WarcDate.instant(timestamp).orElseThrow();
        for (int step = 0; step < 2 && embargo.firstHidden(time).compareTo(timestamp) <= 0; step++) {
            time = RulesAtEntry.lapseOf(embargo, timestamp, time);
        }

        assertThat(embargo.firstHidden(time)).isGreaterThan(timestamp);
        assertThat(embargo.firstHidden(time.minusSeconds(1))).isLessThanOrEqualTo(timestamp);
    }
}
