package org.warcline.index.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchQueryTest {
    private static SearchQuery parse(String type, String host, String from) {
        return SearchQuery.parse(new SearchParameters("tide", null, type, host, from, null, 0, 10));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "org,example)/a 20250101000000 | true",
                "org,example,sub)/ 20250101000000 | true",
                "org,examples)/ 20250101000000 | false",
                "org,example)/a 20241231235959 | false"
            })
    void aCaptureMustBeOfTheHostAndInThePeriod(String position, boolean wanted) {
        assertThat(parse(null, "https://example.org", "2025").wants(position)).isEqualTo(wanted);
    }

    @Test
    void aTypeMustBeAMediaType() {
        assertThat(parse(" Text/* ", null, null).type()).isEqualTo("text/*");
        assertThatThrownBy(() -> parse("pdf", null, null)).hasMessageStartingWith("The parameter type must be");
    }
}
