package org.warcline.warc.url;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompanionTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            urn:text:https://example.org/a,                  https://example.org/a
            urn:textFinal:https://WWW.example.org:443/a/,    https://example.org/a
            urn:view:http://example.org/,                    http://example.org/
            urn:pageinfo:http://example.org/?b=2&a=1#top,    http://example.org/?a=1&b=2
            screenshot:http://bücher.example:81/ä b/../ö,    http://bücher.example:81/ö
            thumbnail:http://example.org/a%3Fb=1&a=2,        http://example.org/a%3Fb=1&a=2
            youtube-dl:00001:http://example.org/watch,       http://example.org/watch
            metadata://example.org/watch,                    http://example.org/watch
            """)
    void aUriThatWrapsAUrlBelongsToThatPage(String uri, String page) {
        assertThat(Companion.pageKey(uri, UrlKey.of(uri))).isEqualTo(UrlKey.of(page));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://web.example/2024/http://example.org/a",
                "https://proxy.example/?url=urn:text:http://example.org/a",
                "http://localhost:8080/?http://example.org/a",
                "http://urn:text:http://example.org/a",
                "data:text/plain,http://example.org/a",
                "urn:uuid:6ba7b810-9dad-11d1-80b4-00c04fd430c8",
                "dns:example.org"
            })
    void oneThatMerelyContainsAUrlDoesNot(String uri) {
        assertThat(Companion.pageKey(uri, UrlKey.of(uri))).isNull();
    }
}
