package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jwt.PlainJWT;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.TestClock;
import org.warcline.warc.fixture.Wait;

/** Sessions, bearer JWTs, access points by address, the rate limit, and what the audit trail has of them. */
class SessionTest {
    private static final TestClock CLOCK = new TestClock();

    @TempDir
    static Path data;

    private static FakeProvider provider;
    private static Deployment deployment;
    private static Shelf shelf;
    private static String url;

    @BeforeAll
    static void start() throws Exception {
        provider = new FakeProvider();
        deployment = new Deployment(data);
        shelf = deployment.start("""
                access:
                  clients:
                    keeper: {token: new-token, old-token: old-token, grants: ['admin:*']}
                    crawler: {token: crawler-token, grants: [depositor:default]}
                  groups:
                    curators: [curator:default]
                  points:
                    room: {addresses: [192.0.2.0/24], grants: [reader:default]}
                  trusted-proxies: [127.0.0.1]
                  anonymous-rate: 100
                oidc: {issuer: '%s', client-id: warcline}
                """.formatted(provider.url()), CLOCK).collection("default");
        url = deployment.url();
        shelf.run("collections", "--title=Harbour", "--token=old-token").ok();
    }

    @AfterAll
    static void stop() {
        deployment.close();
        provider.close();
    }

    /** Returns the cookie. */
    static String signIn(String server, String token) throws IOException {
        Http reply = Http.send("POST", server + "/login", "next=//elsewhere.example&token=" + token, "Origin", server);
        assertThat(reply.header("Location")).isEqualTo("/");
        assertThat(reply.header("Set-Cookie")).containsIgnoringCase("HttpOnly").contains("SameSite=Lax");
        return reply.header("Set-Cookie").replaceFirst(";.*", "");
    }

    private static int statusWith(String... headers) throws IOException {
        return Http.get(shelf.route("api/collections") + "/block", headers).status();
    }

    @Test
    void aSessionTakesFormsOnlyFromItsOwnSiteAndEndsAtSignOut() throws IOException {
        String cookie = signIn(url, "new-token");
        String change = shelf.route("api/collections");
        assertThat(Http.get(url + "/", "Cookie", cookie).body()).contains("Signed in as keeper");
        assertThat(Http.send("POST", change, "{}", "Cookie", cookie, "Origin", "https://site.example")
                        .status())
                .isEqualTo(403);
        assertThat(Http.send("POST", change, "{}", "Cookie", cookie).status()).isEqualTo(403);
        assertThat(Http.send("POST", change, "{}", "Cookie", cookie, "Origin", url)
                        .status())
                .isEqualTo(200);
        assertThat(Http.send("POST", url + "/login", "token=new-token", "Origin", "https://site.example")
                        .header("Set-Cookie"))
                .isNull();

        Http.send("POST", url + "/logout", "", "Cookie", cookie, "Origin", url);
        assertThat(statusWith("Cookie", cookie)).isEqualTo(401);
        assertThat(shelf.run("audit", "--kind=change", "--token=new-token").ok().out())
                .contains("keeper from");
        assertThat(Run.of("audit", "--kind=session", "--data", data).ok().out()).contains("Signed in.", "Signed out.");
    }

    @Test
    void aBrowserIsLedToTheFormAndAProgramGetsTheBasicChallenge() throws IOException {
        Http browser = Http.get(shelf.route("console"), "Accept", "text/html,application/xhtml+xml,*/*");
        assertThat(browser.header("Location")).isEqualTo("/login?next=%2Fconsole%2Fdefault");
        assertThat(browser.header("WWW-Authenticate")).isNull();
        assertThat(Http.get(shelf.route("console")).header("WWW-Authenticate")).startsWith("Basic");
        assertThat(statusWith(
                        "Authorization", "Basic " + Base64.getEncoder().encodeToString(Octs.bytes("any:new-token"))))
                .isEqualTo(200);
        assertThat(Http.get(
                                shelf.route("console"),
                                "Accept",
                                "text/html,application/xhtml+xml",
                                "Cookie",
                                signIn(url, "crawler-token"))
                        .body())
                .contains("Signed in as crawler", "needs the role curator or admin");
    }

    @Test
    void aJwtCountsOnlyIfAllOfItIsRightAndGoesOnCountingWhileTheProviderIsDown() throws Exception {
        String good = provider.sign(provider.claims());
        assertThat(statusWith("Authorization", "Bearer " + good)).isEqualTo(200);
        assertThat(statusWith(
                        "Authorization",
                        "Bearer " + provider.sign(provider.claims().claim("groups", List.of("cooks")))))
                .isEqualTo(403);
        Map<String, String> bad = Map.of(
                "expired",
                        provider.sign(provider.claims()
                                .expirationTime(Date.from(Instant.now().minusSeconds(600)))),
                "endless", provider.sign(provider.claims().expirationTime(null)),
                "not yet valid",
                        provider.sign(provider.claims()
                                .notBeforeTime(Date.from(Instant.now().plusSeconds(300)))),
                "unsigned", new PlainJWT(provider.claims().build()).serialize(),
                "other issuer", provider.sign(provider.claims().issuer("https://other.example")),
                "other audience", provider.sign(provider.claims().audience("other")),
                "other key",
                        FakeProvider.sign(
                                provider.claims(), JWSAlgorithm.RS256, new RSASSASigner(FakeProvider.newKey())),
                "public key", provider.signWithPublicKey(provider.claims()));
        for (Map.Entry<String, String> token : bad.entrySet()) {
            assertThat(statusWith("Authorization", "Bearer " + token.getValue()))
                    .as(token.getKey())
                    .isEqualTo(401);
        }

        provider.close();
        assertThat(statusWith("Authorization", "Bearer " + good)).isEqualTo(200);
        assertThat(statusWith("Authorization", "Bearer new-token")).isEqualTo(200);
        assertThat(Http.get(url + "/login/provider").status()).isEqualTo(503);
    }

    @Test
    void anAddressCountsAsTheLastProxySawItAndStrangersAreLimited() throws IOException {
        String cdx = shelf.route("cdx") + "?url=example.org";
        assertThat(Http.get(cdx, "X-Forwarded-For", "192.0.2.9, 198.51.100.1").status())
                .isEqualTo(401);
        Http limited = Wait.forValue(
                "the limit",
                () -> Optional.of(Http.get(cdx, "X-Forwarded-For", "198.51.100.1"))
                        .filter(reply -> reply.status() != 401)
                        .orElse(null));
        assertThat(limited.status()).isEqualTo(429);
        assertThat(Integer.parseInt(limited.header("Retry-After"))).isBetween(1, 60);
        assertThat(Http.get(url + "/login", "X-Forwarded-For", "198.51.100.1").status())
                .isEqualTo(200);
        assertThat(Http.get(cdx, "X-Forwarded-For", "198.51.100.2").status()).isEqualTo(401);
        assertThat(Http.get(cdx, "X-Forwarded-For", "198.51.100.1", "Authorization", "Bearer new-token")
                        .status())
                .isEqualTo(200);
        for (int i = 0; i < 120; i++) {
            assertThat(Http.get(cdx, "X-Forwarded-For", "198.51.100.1, 192.0.2.9")
                            .status())
                    .isEqualTo(200);
        }
    }

    @Test
    void theTrailHasTheAuthenticatedNameBesideTheNoteAndItsSheetRunsNoFormula() throws IOException {
        assertThat(shelf.run("block", "--url=example.org/a", "--reason=A complaint", "--by==1+1", "--token=new-token")
                        .ok()
                        .out())
                .contains("by keeper (noted as =1+1)");
        shelf.run("erase", "--url=example.org/a", "--reason=Spite", "--yes", "--token=crawler-token")
                .expect(1);

        String sheet = shelf.run("audit", "--csv", "--token=new-token").ok().out();
        assertThat(sheet)
                .containsPattern(
                        "change,keeper,.*,default,POST /api/collections/default/block,200,'=1\\+1,.*A complaint")
                .containsPattern("refusal,crawler,.*/erase,403")
                .doesNotContain("new-token", "crawler-token");
        assertThat(Http.get(
                                shelf.route("api/collections") + "/audit?csv=true&user=crawler",
                                "Authorization",
                                "Bearer new-token")
                        .body())
                .contains("/erase,403")
                .doesNotContain("keeper");
        assertThat(shelf.run("audit", "--until=2020", "--token=new-token").ok().out())
                .isEmpty();
    }
}
