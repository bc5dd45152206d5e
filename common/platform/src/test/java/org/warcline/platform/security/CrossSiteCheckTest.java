package org.warcline.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.micronaut.core.convert.ConversionService;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.simple.SimpleHttpHeaders;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossSiteCheckTest {

    private static HttpHeaders headers(String host, String origin, String site, String destination) {
        SimpleHttpHeaders headers = new SimpleHttpHeaders(ConversionService.SHARED);
        headers.add("Host", host).add("Sec-Fetch-Dest", destination);
        Optional.ofNullable(origin).ifPresent(value -> headers.add("Origin", value));
        Optional.ofNullable(site).ifPresent(value -> headers.add("Sec-Fetch-Site", value));
        return headers;
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:8080, , , false",
        "localhost:8080, http://localhost:8080, same-origin, false",
        "[::1]:8080, , none, false",
        "[::1], , none, false",
        "127.0.0.1:8080, https://site.example, , true",
        "127.0.0.1:8080, null, , true",
        "127.0.0.1:8080, , cross-site, true",
        "site.example:8080, , , true",
        "127.0.0.1.site.example, , , true"
    })
    void withoutTokensLocalProgramsAreServedAndOtherSitesPagesAreNot(
            String host, String origin, String site, boolean refused) {
        assertThat(CrossSiteCheck.refusal(HttpMethod.GET, headers(host, origin, site, "image"), false)
                        .isPresent())
                .isEqualTo(refused);
    }

    @ParameterizedTest
    @CsvSource({"GET, document, false", "GET, iframe, true", "POST, document, true"})
    void aLinkFromAnotherSiteCanBeFollowed(HttpMethod method, String destination, boolean refused) {
        assertThat(CrossSiteCheck.refusal(method, headers("localhost", null, "cross-site", destination), false)
                        .isPresent())
                .isEqualTo(refused);
    }

    @ParameterizedTest
    @CsvSource({"GET, false", "POST, true"})
    void withTokensAnotherSiteMayReadButNotWrite(HttpMethod method, boolean refused) {
        assertThat(CrossSiteCheck.refusal(
                                method, headers("archive.example", "https://site.example", null, "empty"), true)
                        .isPresent())
                .isEqualTo(refused);
    }
}
