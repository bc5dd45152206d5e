package org.warcline.api.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.api.http.HttpFetcher;

class RemoteSourceTest {
    @ParameterizedTest
    @CsvSource({
        "https://partner.example.org/list, true, true",
        "https://files.example.org/a, true, true",
        "https://node7.US.store.example/a, true, false",
        "https://store.example/a, false, false",
        "https://otherstore.example/a, false, false",
        "https://node.store.example.net/a, false, false",
        "https://node.store.example:8443/a, false, false"
    })
    void aDomainAllowsTheHostsBelowItAndGivesThemNoCredentials(URI url, boolean allowed, boolean trusted)
            throws IOException {
        HttpFetcher fetcher = new RemoteSource(
                        "https://partner.example.org", "user:password", List.of("files.example.org", "*.store.example"))
                .fetcher(true, false);

        assertThat(List.of(fetcher.allowed().allow(url), fetcher.trusted().allow(url)))
                .containsExactly(allowed, trusted);
    }
}
