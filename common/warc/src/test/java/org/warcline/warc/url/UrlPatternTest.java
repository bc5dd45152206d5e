package org.warcline.warc.url;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
            shop.example.org:8080/x,  http://shop.example.org:8080/x,   true
            shop.example.org:8080/x,  http://shop.example.org/x,        false
            shop.example.org:8080/*,  http://shop.example.org:8080/x,   true
            shop.example.org:443/x,   https://shop.example.org/x,       true
            localhost:8080,           http://localhost:8080/,           true
            192.0.2.1:8080/x,         http://192.0.2.1:8080/x,          true
            tel:112,                  tel:112,                          true
            *.example.org:8080,       http://shop.example.org:8080/x,   true
            *.example.org:8080,       http://shop.example.org:18080/x,  false
            example.org/%2A/a,        http://example.org/*/a,           true
        """)
    void aPatternCoversWhatAPersonMeansByIt(String pattern, String url, boolean covered) {
        assertThat(UrlPattern.of(pattern).matches(UrlKey.of(url))).isEqualTo(covered);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*.example.org/print/*",
                "https://*.example.org/print",
                "example.org/*/a",
                "*example.org",
                "*.*.org",
                "**"
            })
    void aStarThatWouldNotMeanWhatItSeemsToIsRefusedUnlessItIsStored(String pattern) {
        assertThatIllegalArgumentException().isThrownBy(() -> UrlPattern.parse(pattern));
        assertThat(UrlPattern.of(pattern).matches(UrlKey.of("http://example.com/")))
                .isFalse();
    }
}
