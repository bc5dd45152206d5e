package org.warcline.index.publish.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlPartsTest {
    @ParameterizedTest
    @CsvSource({
        "HTTP://me@WWW.Example.org.:81/a b?c#d, www.example.org, 81, /a b, c, example.org",
        "https://[2001:db8::1]/, [2001:db8::1], , /, ,",
        "http://192.0.2.1?x, 192.0.2.1, , '', x,",
        "dns:example.org, , , example.org, ,",
        "no url, , , , ,"
    })
    void anyUrlHasThePartsThatCanBeFound(
            String url, String host, Integer port, String path, String query, String domain) {
        UrlParts parts = UrlParts.of(url);

        assertThat(Arrays.asList(parts.host(), parts.port(), parts.path(), parts.query(), parts.registeredDomain()))
                .isEqualTo(Arrays.asList(host, port, path, query, domain));
    }
}
