package org.warcline.cli.connection;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.platform.ServiceRuntime;

/** The URL that the owner of a data folder leaves for other commands. */
class ReachableUrlTest {
    @ParameterizedTest
    @CsvSource({
        "0.0.0.0, http://127.0.0.1:8080",
        "::, http://[::1]:8080",
        "[::], http://[::1]:8080",
        "::1, http://[::1]:8080",
        "[2001:db8::1], http://[2001:db8::1]:8080",
        "192.0.2.1, http://192.0.2.1:8080",
        "localhost, http://localhost:8080"
    })
    void aServerOnEveryAddressIsReachedOnLoopbackAndAnyOtherOnItsOwn(String host, String url) {
        assertThat(DataFolder.reachableUrl(ServiceRuntime.urlOf(host, 8080))).isEqualTo(url);
    }
}
