package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Wait;

class SubscriptionRightsTest {
    private static final String SETTINGS = """
            tokens.write: write-token
            websub.callbacks: %s
            access.clients:
              stays: {token: stays, grants: [reader:default]}
              loses: {token: loses, grants: [reader:%s]}
              replaced: {token: %s, grants: [reader:default]}
            """;

    @Test
    void aSubscriptionEndsWhenItsTokenLosesTheRight(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data);
                Site site = new Site()) {
            Shelf shelf = deployment
                    .start(SETTINGS.formatted(site.url(), "default", "replaced"))
                    .collection("default");
            shelf.run("collections", "--title=Harbour", "--token=write-token").ok();
            for (String token : List.of("stays", "loses", "replaced")) {
                String callback = site.on(
                        "/" + token,
                        exchange -> Site.reply(
                                exchange,
                                200,
                                String.valueOf(exchange.getRequestURI().getQuery())
                                        .replaceFirst(".*hub.challenge=([^&]*).*", "$1")));
                String form = "hub.mode=subscribe&hub.topic=%s/notifications.xml&hub.callback=%s"
                        .formatted(shelf.route("resourcesync"), callback);
                assertThat(Http.send("POST", deployment.url() + "/websub/hub", form, "Authorization", "Bearer " + token)
                                .status())
                        .isEqualTo(202);
            }
            Wait.until(
                    "all are verified", () -> shelf.files("local/subscriptions").size() == 3);
            deployment.close();

            deployment.start(SETTINGS.formatted(site.url(), "other", "another"));
            shelf.run("collections", "--title=Port", "--token=write-token").ok();
            Wait.until(
                    "one is left, and told",
                    () -> shelf.files("local/subscriptions").size() == 1 && site.requests.contains("POST /stays"));
            assertThat(site.requests).doesNotContain("POST /loses", "POST /replaced");
        }
    }
}
