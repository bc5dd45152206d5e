package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

@Tag("slow")
class KeycloakTest {
    private static void signIn(Browser browser, String server, String user) {
        browser.driver().get(server + "/");
        browser.find("a[href^='/login/provider']").click();
        browser.find("#username").sendKeys(user);
        browser.find("#password").sendKeys("password");
        browser.find("#kc-login").click();
    }

    private static int receiptsWith(Shelf shelf, String header, String value) throws IOException {
        return Http.get(shelf.route("api/collections") + "/submissions", header, value)
                .status();
    }

    @Test
    void aDepositorSignsInUploadsIsRefusedAnErasureAndSignsOut(@TempDir Path folder) throws IOException {
        try (Deployment deployment = new Deployment(folder.resolve("data"));
                Browser browser = Browser.start();
                Keycloak keycloak = new Keycloak(folder.resolve("keycloak"), deployment.url())) {
            // The services start before the provider is up.
            Shelf shelf = deployment
                    .start("""
                    tokens.write: write-token
                    access.groups.crawl-staff: [depositor:news]
                    oidc: {issuer: '%s', client-id: warcline, client-secret: '%s'}
                    """.formatted(keycloak.issuer(), Keycloak.SECRET))
                    .collection("news");
            keycloak.awaitReady();

            signIn(browser, deployment.url(), "staff");
            browser.awaitText("Signed in as staff");
            browser.find("#upload input[type=file]")
                    .sendKeys(shelf.save(gzip(Rec.response("http://example.org/", "Tides")))
                            .get(0)
                            .toString());
            browser.find("#upload button").click();
            browser.awaitText("accepted, and safe in the archive");
            browser.shoot("signed-in");
            assertThat(browser.driver().executeAsyncScript("""
                    fetch('/api/collections/news/erase', {method: 'POST', body: '{"url":"*","reason":"Spite","by":"admin","confirmed":true}'})
                        .then(async reply => arguments[0](reply.status + await reply.text()))
                    """).toString())
                    .startsWith("403")
                    .contains("role admin");

            String cookie = "warcline-session="
                    + browser.driver()
                            .manage()
                            .getCookieNamed("warcline-session")
                            .getValue();
            assertThat(receiptsWith(shelf, "Cookie", cookie)).isEqualTo(200);
            browser.find("#visitor button").click();
            browser.awaitText("You are signed out");
            assertThat(receiptsWith(shelf, "Cookie", cookie)).isEqualTo(401);
            browser.follow("main a");
            browser.find("#kc-logout").click();
            browser.awaitText("You are logged out");

            signIn(browser, deployment.url(), "guest");
            browser.awaitText("guest is in no group that has a right here");
            assertThat(Http.get(deployment.url() + "/login/callback?code=made-up&state=made-up")
                            .header("Set-Cookie"))
                    .isNull();

            String jwt = keycloak.accessToken("warcline");
            assertThat(receiptsWith(shelf, "Authorization", "Bearer " + jwt)).isEqualTo(200);
            assertThat(receiptsWith(shelf, "Authorization", "Bearer " + keycloak.accessToken("other")))
                    .isEqualTo(401);
            assertThat(receiptsWith(shelf, "Authorization", "Bearer " + jwt.replaceFirst("[^.]*$", "")))
                    .isEqualTo(401);
            assertThat(Run.of("audit", "--user=staff", "--server", deployment.url(), "--token=write-token")
                            .ok()
                            .out())
                    .containsSubsequence("Signed in.", "/submissions  status 201", "Signed out.")
                    .contains("/erase  status 403");
        }
    }
}
