package org.warcline.platform.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.net.InetAddresses;
import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.SettingsException;
import org.warcline.platform.settings.value.Secret;

class AccessPolicyTest {
    private static final String SETTINGS = """
            tokens.write: w
            access:
              clients:
                room-pywb: {token: new, old-token: old, point: Reading_Room}
              points:
                reading-room: {addresses: [192.0.2.0/24, '2001:db8::/32'], grants: [reader:deposit]}
              trusted-proxies: [198.51.100.1, 198.51.100.2]
            """;

    @TempDir
    Path data;

    private Settings load(String yaml) throws IOException {
        Files.writeString(data.resolve("warcline.yml"), yaml);
        return LoadedSettings.load(Map.of("data", data.toString()), Map.of()).settings();
    }

    @ParameterizedTest
    @CsvSource({
        "new, 203.0.113.1, true",
        "old, 203.0.113.1, true",
        ", 192.0.2.255, true",
        ", 2001:db8::5, true",
        ", ::ffff:192.0.2.1, true",
        ", 192.0.3.0, false",
        "wrong, 192.0.2.1, false",
        "'', 192.0.2.1, false"
    })
    void aPointIsReachedByTokenOrByAddressAndAWrongTokenGetsNothing(String token, String address, boolean isThere)
            throws IOException {
        Caller caller = new AccessPolicy(load(SETTINGS))
                .callerWith(
                        token == null ? Credential.NONE : Credential.of(new Secret(token)),
                        InetAddresses.forString(address));
        assertThat(List.of(caller.may(Rights.READ, "deposit"), caller.points().contains("reading-room")))
                .containsOnly(isThere);
        assertThat(caller.may(Rights.READ, "deposits")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            203.0.113.1  | X-Forwarded-For | 192.0.2.1               | 203.0.113.1
            198.51.100.1 | X-Forwarded-For | 192.0.2.1               | 192.0.2.1
            198.51.100.1 | X-Forwarded-For | 192.0.2.1, 203.0.113.1  | 203.0.113.1
            198.51.100.1 | X-Forwarded-For | 192.0.2.1:4711, 198.51.100.2 | 192.0.2.1
            198.51.100.1 | X-Forwarded-For | room.example            |
            198.51.100.1 | Accept          | */*                     |
            203.0.113.1  | warcline-client | 192.0.2.1 00            |
            """)
    void aForwardedAddressCountsOnlyFromATrustedProxy(String peer, String header, String value, String expected)
            throws IOException {
        assertThat(new ClientAddresses(load(SETTINGS))
                        .of(
                                InetAddresses.forString(peer),
                                HttpRequest.GET("/").header(header, value).getHeaders()))
                .isEqualTo(expected == null ? null : InetAddresses.forString(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            access.clients.a: {token: t, grants: [raeder:news]} | raeder:news
            access.clients.a: {token: t, grants: [reader]}      | reader
            access.clients.a: {grants: [reader:news]}           | token
            access.clients.a: {token: w, grants: [reader:news]} | also a token of tokens.write
            access.clients.a: {token: t, point: nowhere}        | nowhere
            access.clients.a: {tokne: t}                        | tokne
            access.points.p: {addresses: [192.0.2.1/24]}        | 192.0.2.1/24
            access.trusted-proxies: [proxy.example]             | proxy.example
            oidc.issuer: https://id.example                     | client-id
            """)
    void aMistakeStopsTheStartWithItsLine(String line, String cause) {
        assertThatThrownBy(() -> load("tokens.write: w\n\n" + line))
                .isInstanceOf(SettingsException.class)
                .hasMessageContainingAll("line 3", cause);
    }

    @ParameterizedTest
    @CsvSource({"w, true", "new, false", ", false", "wrong, false"})
    void thePathsInAFaultAreNotForReaders(String token, boolean isShown) throws IOException {
        Caller caller = new AccessPolicy(load(SETTINGS))
                .callerWith(
                        token == null ? Credential.NONE : Credential.of(new Secret(token)),
                        InetAddresses.forString("192.0.2.1"));

        assertThat(caller.faultShown("/archive/a is missing").contains("/archive/a"))
                .isEqualTo(isShown);
    }
}
