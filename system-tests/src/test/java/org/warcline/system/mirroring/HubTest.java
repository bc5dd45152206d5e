package org.warcline.system.mirroring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.text;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.log.Log;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class HubTest {
    private record Notification(String body, String signature, String links) {}

    private final List<Notification> heard = new CopyOnWriteArrayList<>();
    private final AtomicBoolean down = new AtomicBoolean();
    private final CompletableFuture<Void> over = new CompletableFuture<>();
    private Shelf shelf;

    private String topic() {
        return shelf.route("resourcesync") + "/notifications.xml";
    }

    private Http ask(String mode, String callback) throws IOException {
        return Http.send(
                "POST",
                shelf.server().url() + "/websub/hub",
                "hub.mode=%s&hub.secret=ours&hub.topic=%s&hub.callback=%s"
                        .formatted(mode, URLEncoder.encode(topic(), UTF_8), URLEncoder.encode(callback, UTF_8)),
                "Content-Type",
                "application/x-www-form-urlencoded");
    }

    private static HttpHandler confirming(HttpHandler notified) {
        return exchange -> {
            if (exchange.getRequestMethod().equals("GET")) {
                Site.reply(
                        exchange,
                        200,
                        exchange.getRequestURI().getQuery().replaceFirst(".*hub.challenge=([^&]*).*", "$1"));
            } else {
                notified.handle(exchange);
            }
        };
    }

    private void hear(HttpExchange exchange) throws IOException {
        boolean refuses = down.get();
        if (!refuses) {
            heard.add(new Notification(
                    text(exchange.getRequestBody().readAllBytes()),
                    exchange.getRequestHeaders().getFirst("X-Hub-Signature"),
                    exchange.getRequestHeaders().getFirst("Link")));
        }
        Site.reply(exchange, refuses ? 500 : 204, "");
    }

    private void awaitNewsOfAll() {
        Wait.until(
                "it has heard of all",
                () -> heard.stream()
                        .anyMatch(one -> one.body.contains(assertDoesNotThrow(
                                () -> Log.path(shelf.holdings().log().last())))));
    }

    private void awaitSubscriptions(int count) {
        Wait.until(
                count + " are verified",
                () -> shelf.files("local/subscriptions").stream()
                                .map(Path::getParent)
                                .distinct()
                                .count()
                        == count);
    }

    @Test
    void onlyVerifiedSubscribersAreToldWithoutAGapThroughFailuresAndARestart(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data);
                Site site = new Site();
                Site stranger = new Site()) {
            String settings = "signposting.identifier: 'ark:/99999/{id}'\nwebsub.callbacks: " + site.url();
            shelf = deployment.start(settings).collection("default");
            shelf.run("collections", "--title", "Harbour").ok();
            String callback = site.on("/good", confirming(this::hear)) + "?own=1";
            assertThat(Http.get(topic()).header("Link"))
                    .contains("/websub/hub>; rel=\"hub\"", topic() + ">; rel=\"self\"");
            assertThat(Http.get(shelf.route("id")).header("Link")).contains("<ark:/99999/default>; rel=\"cite-as\"");

            assertThat(ask("subscribe", stranger.url() + "/callback"))
                    .extracting(Http::status, reply -> reply.body().contains("websub.callbacks"))
                    .containsExactly(403, true);
            for (String one : List.of(
                    site.put("/wrong", "not the challenge"),
                    site.on("/slow", confirming(exchange -> over.join())),
                    callback)) {
                assertThat(ask("subscribe", one).status()).isEqualTo(202);
            }
            awaitSubscriptions(2);
            shelf.ingest(gzip(Rec.warcinfo())).ok();
            awaitNewsOfAll();
            down.set(true);
            int before = site.requests.size();
            shelf.ingest(gzip(Rec.warcinfo())).ok();
            Wait.until("it has been tried twice", () -> site.requests.size() >= before + 2);
            deployment.close();
            down.set(false);
            deployment.start(settings);
            awaitNewsOfAll();

            List<Listing> lists = new ArrayList<>();
            for (Notification one : heard) {
                assertThat(one.signature)
                        .isEqualTo("sha256=" + Hashing.hmacSha256(bytes("ours")).hashBytes(bytes(one.body)));
                assertThat(one.links).contains("rel=\"hub\"", topic() + ">; rel=\"self\"");
                lists.add(Listing.of(one.body));
            }
            assertThat(IntStream.range(1, lists.size()))
                    .isNotEmpty()
                    .allMatch(
                            i -> lists.get(i).md("from").equals(lists.get(i - 1).md("until")));
            assertThat(lists.stream().flatMap(list -> list.locs().stream()))
                    .containsExactlyElementsOf(Iterables.skip(
                            Listing.at(shelf.route("resourcesync") + "/changelist.xml")
                                    .locs(),
                            1));
            assertThat(site.requests)
                    .anyMatch(request -> request.startsWith("GET /wrong"))
                    .anyMatch(request -> request.startsWith("GET /good?own=1&hub.mode="))
                    .contains("POST /slow")
                    .doesNotContain("POST /wrong");
            assertThat(stranger.requests).isEmpty();
            ask("unsubscribe", callback);
            awaitSubscriptions(1);
        } finally {
            over.complete(null);
        }
    }
}
