package org.warcline.system.access;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Wait;

/** A real Keycloak on loopback, with a realm that has one depositor and one person without a group. */
final class Keycloak implements AutoCloseable {
    static final String SECRET = "a$secret";

    private static final String REALM = """
            {"realm": "library", "enabled": true, "sslRequired": "none", "groups": [{"name": "crawl-staff"}],
             "clients": [
               {"clientId": "warcline", "secret": "%s", "redirectUris": ["%s/login/callback"], "directAccessGrantsEnabled": true,
                "attributes": {"pkce.code.challenge.method": "S256"},
                "protocolMappers": [
                  {"name": "groups", "protocol": "openid-connect", "protocolMapper": "oidc-group-membership-mapper",
                   "config": {"claim.name": "groups", "id.token.claim": "true", "access.token.claim": "true"}},
                  {"name": "audience", "protocol": "openid-connect", "protocolMapper": "oidc-audience-mapper",
                   "config": {"included.client.audience": "warcline", "access.token.claim": "true"}}]},
               {"clientId": "other", "secret": "%1$s", "directAccessGrantsEnabled": true}],
             "users": [%s, %s]}
            """;

    private static final String USER = """
            {"username": "%s", "enabled": true, "email": "%1$s@library.example", "firstName": "Test", "lastName": "Account",
             "groups": [%s], "credentials": [{"type": "password", "value": "password"}]}
            """;

    private final int port = Programs.freePort();
    private final Child process;

    Keycloak(Path home, String warcline) throws IOException {
        String archive = System.getProperty("keycloak.archive");
        assumeTrue(archive != null, "Keycloak comes only with the profile slow");
        Files.createDirectories(home.resolve("data/import"));
        Run.ofProgram("tar", "-xzf", archive, "--strip-components=1", "-C", home)
                .ok();
        Files.writeString(
                home.resolve("data/import/library-realm.json"),
                REALM.formatted(
                        SECRET, warcline, USER.formatted("staff", "\"crawl-staff\""), USER.formatted("guest", "")));
        process = new Child(
                List.of(
                        home.resolve("bin/kc.sh").toString(),
                        "start-dev",
                        "--http-host=127.0.0.1",
                        "--http-port=" + port,
                        "--cache=local",
                        "--import-realm"),
                Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "JAVA_OPTS_APPEND",
                        "-XX:TieredStopAtLevel=1 -Xmx512m"));
    }

    void awaitReady() {
        process.awaitOutput("(Listening on).*");
        Wait.until("the realm is there", () -> Http.get(issuer()).status() == 200);
    }

    String issuer() {
        return "http://127.0.0.1:" + port + "/realms/library";
    }

    String accessToken(String client) throws IOException {
        return Http.send(
                        "POST",
                        issuer() + "/protocol/openid-connect/token",
                        "grant_type=password&username=staff&password=password&client_id=%s&client_secret=%s"
                                .formatted(client, SECRET),
                        "Content-Type",
                        "application/x-www-form-urlencoded")
                .json()
                .get("access_token")
                .asText();
    }

    /** Its script may have started the server as a process of its own. */
    @Override
    public void close() throws IOException {
        ProcessHandle.of(process.pid())
                .filter(any -> process.isAlive())
                .ifPresent(script -> script.descendants().forEach(ProcessHandle::destroyForcibly));
        process.close();
    }
}
