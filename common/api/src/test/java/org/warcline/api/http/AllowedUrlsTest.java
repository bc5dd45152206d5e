package org.warcline.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowedUrlsTest {
    @ParameterizedTest
    @CsvSource({
        "https://files.example/crawls/a.warc, true",
        "https://FILES.example:443/crawls/a.warc?signature=1, true",
        "http://files.example/crawls/a.warc, false",
        "https://files.example/crawls-private/a.warc, false",
        "https://files.example/crawls/../a.warc, false",
        "https://files.example/crawls/%2e%2e/a.warc, false",
        "https://files.example/crawls/..%2Fa.warc, false",
        "https://files.example.other.example/crawls/a.warc, false",
        "https://files.example@other.example/crawls/a.warc, false",
        "http://whole.example/anything, true",
        "https://whole.example/anything, true",
        "https://whole.example:8443/anything, false"
    })
    void onlyWhatLiesBelowARootIsAllowed(URI url, boolean allowed) {
        assertThat(new AllowedUrls(List.of("https://files.example/crawls/", "whole.example"), "roots").allow(url))
                .isEqualTo(allowed);
    }
}
