package org.warcline.service.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:8080, , , 200", "localhost:8080, http://localhost:8080, same-origin, 200", "[::1]:8080, , none, 200",
        "127.0.0.1:8080, https://site.example, , 403", "127.0.0.1:8080, null, , 403",
                "127.0.0.1:8080, , cross-site, 403",
        "site.example:8080, , , 403", "127.0.0.1.site.example, , , 403"
    })
    void withoutTokensLocalProgramsAreServedAndOtherSitesPagesAreNot(
            String host, String origin, String fetchSite, int status) {
        assertThat(status(
                        new Access("", ""),
                        new Access.Request("GET", "/cdx/c", host, origin, fetchSite, "image", null)))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /cdx/c, , 401",
        "GET, /cdx/c, Bearer wrong, 401",
        "GET, /cdx/c, Basic !, 401",
        "GET, /cdx/c, Bearer r, 200",
        "GET, /cdx/c, Basic dTpy, 200",
        "GET, /cdx/c, bearer w, 200",
        "POST, /api, Bearer r, 403",
        "POST, /api, Bearer w, 200",
        "GET, /health/readiness, , 200"
    })
    void withTokensReadingNeedsOneAndWritingTheWriteToken(
            String method, String path, String authorization, int status) {
        assertThat(status(
                        new Access("r", "w"),
                        new Access.Request(method, path, "archive.example", null, null, null, authorization)))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"GET, document, 200", "GET, iframe, 403", "POST, document, 403"})
    void aLinkFromAnotherSiteCanBeFollowed(String method, String destination, int status) {
        assertThat(status(
                        new Access("", ""),
                        new Access.Request(method, "/", "localhost", null, "cross-site", destination, null)))
                .isEqualTo(status);
    }

    @Test
    void aReadTokenThatIsNotSetMatchesNothing() {
        assertThat(status(
                        new Access("", "w"),
                        new Access.Request("GET", "/cdx/c", "localhost", null, null, null, "Basic dTo=")))
                .isEqualTo(401);
    }

    private static int status(Access access, Access.Request request) {
        return access.refusal(request)
                .map(refusal -> refusal.status().getCode())
                .orElse(200);
    }
}
