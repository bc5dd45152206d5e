package org.warcline.index.cdx.query;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.api.parameter.InvalidParameterException;

class CdxRefusalTest {
    private static void assertRefused(String query, String parameter) {
        assertThatThrownBy(() -> CdxQueries.parse(query))
                .isInstanceOf(InvalidParameterException.class)
                .hasMessageStartingWith("The parameter " + parameter + " ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from=March",
                "limit=-10001",
                "filter=status",
                "filter=colour:red",
                "filter=url:(",
                "collapse=url:x",
                "fl=url,colour",
                "resumeKey=YQ",
                "resumeKey=*"
            })
    void aMalformedValueIsRefusedByName(String parameter) {
        assertRefused("url=example.org/page&" + parameter, parameter.substring(0, parameter.indexOf('=')));
    }

    @ParameterizedTest
    @CsvSource({
        "url=a&urlkey=a, urlkey",
        "digest=a&url=a, url",
        "digest=a&sort=reverse, sort",
        "url=a&collapse=url&collapseToLast=url, collapseToLast",
        "url=a&closest=2024&limit=-1, limit",
        "url=a&closest=2024&showResumeKey=true, showResumeKey",
        "url=a&limit=-1&showResumeKey=true, showResumeKey"
    })
    void parametersThatContradictEachOtherAreRefused(String query, String parameter) {
        assertRefused(query, parameter);
    }

    @Test
    void aDigestMustBeASha1OrASha256() {
        assertRefused("digest=md5:" + "0".repeat(32), "digest");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url:(a{100}){100}",
                "url:a{1000}b{1000}c{1000}",
                "url:a{900}&filter=url:b{900}&filter=url:c{900}"
            })
    void filtersThatWouldBeSlowAreRefused(String filter) {
        assertRefused("url=a&filter=" + filter, "filter");
    }
}
