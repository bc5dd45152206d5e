package org.warcline.index.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchQueryTest {
    private static SearchQuery parse(String type, String host, String from) {
        return SearchQuery.parse(new SearchParameters("tide", null, type, null, host, from, null, 0, 10, true));
    }

    @ParameterizedTest
    @CsvSource({
        "https://WWW.Example.org/, example.org",
        "*.example.org:8080, example.org:8080",
        "bücher.example:443, xn--bcher-kva.example",
        "192.0.2.1, 192.0.2.1"
    })
    void aHostIsTakenAsAUrlKeyHasIt(String typed, String host) {
        assertThat(parse(null, typed, null).host()).hasToString(host);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2012-13-45", "2012-02-30", "2012-00", "2012-03-05T25", "20121345", "201213", "20122"})
    void anImpossibleDateIsRefused(String date) {
        assertThatThrownBy(() -> parse(null, null, date))
                .hasMessageStartingWith("The parameter from must be a date that exists, and there is no " + date);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2012-02-29", "201", "2012043", "20129999", "20120000", "99999999999999"})
    void theStartOfATimeIsTakenAndSoIsAFilling(String date) {
        assertThat(parse(null, null, date).period().from()).isEqualTo(date.replace("-", ""));
    }

    @Test
    void aTypeMustBeAMediaType() {
        assertThat(parse(" Text/* ", null, null).type()).isEqualTo("text/*");
        assertThatThrownBy(() -> parse("pdf", null, null)).hasMessageStartingWith("The parameter type must be");
    }
}
