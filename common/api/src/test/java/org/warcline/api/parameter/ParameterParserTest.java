package org.warcline.api.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterParserTest {

    @ParameterizedTest
    @CsvSource({
        "2024, 2024",
        "2024-03, 202403",
        "2024-03-05, 20240305",
        "2024-03-05T10:15:00Z, 20240305101500",
        "2024-03-05 10, 2024030510",
        "20240305101500123, 20240305101500",
        ", ''"
    })
    void aTimestampOrADateGivesTheDigitsThatTimestampsBeginWith(String text, String digits) {
        assertThat(ParameterParser.timestampStart("from", text)).isEqualTo(digits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"05/03/2024", "2024-3-5", "yesterday", "2024-03-05T10:15:00+01:00"})
    void aDateThatCouldBeMisreadIsRefused(String text) {
        assertThatThrownBy(() -> ParameterParser.timestampStart("from", text))
                .hasMessageStartingWith("The parameter from must be digits such as 2024");
    }

    @Test
    void aNumberTooLargeForItsTypeIsRefused() {
        assertThatThrownBy(() -> ParameterParser.number("limit", "99999999999999999999", 0, Long.MAX_VALUE))
                .hasMessage("The parameter limit must be a whole number from 0.");
    }
}
