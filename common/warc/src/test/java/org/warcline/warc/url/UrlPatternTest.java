package org.warcline.warc.url;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlPatternTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
        example.org/a,         https://WWW.example.org/a,        true
        example.org/a,         http://example.org/ab,            false
        example.org/a,         http://example.org/a?b,           false
        example.org/a,         http://example.org/a?__wb_method=post&q=1, true
        example.org/a/*,       http://example.org/a/b,           true
        example.org/a/*,       http://example.org/a/,            true
        example.org/a/*,       http://example.org/a/?b,          true
        example.org/a/*,       http://example.org/ab,            false
        example.org/a*,        http://example.org/ab,            true
        *.example.org,         http://a.b.example.org:81/,       true
        https://*.example.org, http://example.org/,              true
        *.example.org,         http://examples.org/,             false
        *,                     dns:example.org,                  true
        """)
    void aPatternCoversWhatAPersonMeansByIt(String pattern, String url, boolean covered) {
        assertThat(UrlPattern.of(pattern).matches(UrlKey.of(url))).isEqualTo(covered);
    }
}
