package org.warcline.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.platform.config.LoadedSettings;

class AccessTest {
    private static final Access TOKENS = new Access(Map.of(AccessLevel.READ, "r", AccessLevel.WRITE, "w"));
    private static final Access NONE = new Access(Map.of());

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:8080, , , 200",
        "localhost:8080, http://localhost:8080, same-origin, 200",
        "[::1]:8080, , none, 200",
        "[::1], , none, 200",
        "127.0.0.1:8080, https://site.example, , 403",
        "127.0.0.1:8080, null, , 403",
        "127.0.0.1:8080, , cross-site, 403",
        "site.example:8080, , , 403",
        "127.0.0.1.site.example, , , 403"
    })
    void withoutTokensLocalProgramsAreServedAndOtherSitesPagesAreNot(
            String host, String origin, String fetchSite, int status) throws IOException {
        assertThat(status(NONE, new Access.Request("GET", "/cdx/c", host, origin, fetchSite, "image", null)))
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
        "GET, /health/readiness, , 200",
        "GET, /cdx/open, , 200",
        "GET, /cdx/open, Bearer wrong, 401",
        "GET, /cdx/open/../c, , 401",
        "GET, /cdx/opener, , 401",
        "POST, /api/collections/open, , 401",
        "GET, /api/collections/open/submissions, , 401"
    })
    void withTokensReadingNeedsOneUnlessItIsPublicAndWritingTheWriteToken(
            String method, String path, String authorization, int status) throws IOException {
        assertThat(status(TOKENS, new Access.Request(method, path, "archive.example", null, null, null, authorization)))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"GET, document, 200", "GET, iframe, 403", "POST, document, 403"})
    void aLinkFromAnotherSiteCanBeFollowed(String method, String destination, int status) throws IOException {
        assertThat(status(NONE, new Access.Request(method, "/", "localhost", null, "cross-site", destination, null)))
                .isEqualTo(status);
    }

    @Test
    void aReadTokenThatIsNotSetMatchesNothing() throws IOException {
        Access access = Access.of(
                LoadedSettings.load(Map.of("tokens.write", "w"), Map.of()).settings());
        assertThat(status(access, new Access.Request("GET", "/cdx/c", "localhost", null, null, null, "Basic dTo=")))
                .isEqualTo(401);
    }

    private static int status(Access access, Access.Request request) throws IOException {
        return access.decide(request, "open"::equals) instanceof Access.Refused refused
                ? refused.status().getCode()
                : 200;
    }
}
