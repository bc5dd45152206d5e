package org.warcline.ingest.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.ingest.harvest.HarvestService;
import org.warcline.ingest.mirror.MirrorService;
import org.warcline.ingest.remote.TestSite;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Octs;

class ContinuousSyncTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private final TestSite site = new TestSite();
    private final List<String> subscriptions = new CopyOnWriteArrayList<>();
    private ContinuousSync sync;

    @AfterEach
    void stop() {
        ingest.close();
        site.close();
    }

    @BeforeEach
    void start() throws IOException {
        String hub = site.on("/hub", exchange -> {
            subscriptions.add(Octs.text(exchange.getRequestBody().readAllBytes()));
            TestSite.reply(exchange, 202, "");
        });
        String channel = site.entry("/channel", "capability='change-notification'")
                .replace("</url>", "<rs:ln rel='hub' href='" + hub + "'/></url>");
        site.put(
                "/source",
                TestSite.list(
                        "capability='capabilitylist'",
                        List.of(site.entry("/all", "capability='resourcelist'"), channel)));
        serveList();
        ingest = new TestIngest(root, "sync.sources.c: " + site.url("/source"));
        SyncService service = new SyncService(
                new HarvestService(ingest.submissions, ingest.backpressure, ingest.settings, ingest.clock),
                new MirrorService(ingest.noBus, ingest.settings));
        sync = new ContinuousSync(
                ingest.holdings,
                service,
                ingest.metrics,
                ingest.settings,
                ingest.clock,
                () -> Optional.of(site.url("/own")));
    }

    private void serveList() {
        site.put("/all", TestSite.list("capability='resourcelist'", List.of()));
    }

    private boolean syncsAfter(Duration time) throws IOException {
        site.requests.clear();
        ingest.clock.advance(time);
        sync.syncIfDue(collection -> true);
        return site.requests.contains("/source");
    }

    @Test
    void itSyncsAtTheStartAndThenEveryFifteenMinutes() throws IOException {
        assertThat(syncsAfter(Duration.ZERO)).isTrue();
        assertThat(syncsAfter(Duration.ofMinutes(14))).isFalse();
        assertThat(syncsAfter(Duration.ofMinutes(2))).isTrue();
    }

    @Test
    void aNotificationStartsOneSyncAtOnce() throws IOException {
        syncsAfter(Duration.ZERO);
        sync.sourceChanged();
        assertThat(syncsAfter(Duration.ZERO)).isTrue();
        assertThat(syncsAfter(Duration.ZERO)).isFalse();
    }

    @Test
    void aReplicaSyncsAsSoonAsTheCollectionComesBackToIt() throws IOException {
        syncsAfter(Duration.ZERO);
        sync.syncIfDue(collection -> false);
        assertThat(site.requests).containsOnlyOnce("/source");
        assertThat(syncsAfter(Duration.ZERO)).isTrue();
    }

    @Test
    void aFailureIsListedAndRetriedAfterPausesThatDoubleUpToFifteenMinutes() throws IOException {
        site.put("/all", "no list");
        syncsAfter(Duration.ZERO);
        for (int seconds : List.of(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900)) {
            assertThat(syncsAfter(Duration.ofSeconds(seconds))).isFalse();
            assertThat(syncsAfter(Duration.ofMillis(1))).isTrue();
        }
        assertThat(new Concerns(ingest.holdings).count(Concern.SYNC)).isEqualTo(1);
        serveList();
        syncsAfter(Duration.ofHours(1));
        assertThat(new Concerns(ingest.holdings).count(Concern.SYNC)).isZero();
    }

    @Test
    void aSubscriptionThatTheHubDoesNotConfirmIsRequestedAgain() throws IOException {
        syncsAfter(Duration.ZERO);
        syncsAfter(Duration.ofSeconds(40));
        assertThat(subscriptions).hasSize(1);
        syncsAfter(Duration.ofSeconds(40));
        assertThat(subscriptions).hasSize(2);
    }

    @Test
    void aSubscriptionIsRenewedAtHalfItsLeaseWithTheSameCallbackAndSecret() throws IOException {
        syncsAfter(Duration.ZERO);
        String request = subscriptions.get(0);
        WebSubSubscriber subscriber = new WebSubSubscriber(ingest.holdings, ingest.clock);
        subscriber.confirm(
                subscriber
                        .withId(request.replaceFirst(".*callback%2Fc%2F([^&]+).*", "$1"))
                        .orElseThrow(),
                Duration.ofDays(10));
        syncsAfter(Duration.ofDays(4));
        assertThat(subscriptions).hasSize(1);
        syncsAfter(Duration.ofDays(1));
        assertThat(subscriptions).containsExactly(request, request);
    }
}
