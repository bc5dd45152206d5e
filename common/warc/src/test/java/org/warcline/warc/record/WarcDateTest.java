package org.warcline.warc.record;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarcDateTest {
    @ParameterizedTest
    @CsvSource({
        "2024-03-05T10:15:07Z, 20240305101507",
        "2024-02-29T23:59:59Z, 20240229235959",
        // A leap second, and ClueWeb's day of the year.
        "2016-12-31T23:59:60Z, 20161231235959",
        "2009-03-65T08:43:19Z, 20090306084319",
        "2024-03-05T10:15:07+01:00, 20240305091507",
        "2023-02-29T00:00:00Z,",
        "2024-13-01T00:00:00Z,",
        "2024-03-05T24:00:00Z,",
        "0024-03-05T10:15:07Z,"
    })
    void aDateGivesItsTimestampOrNone(String date, String timestamp) {
        assertThat(WarcDate.timestamp(date).orElse(null)).isEqualTo(timestamp);
    }
}
