package org.warcline.ingest.sync;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.RemoteSource;
import org.warcline.api.sync.SyncRequest;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.events.run.Ownership;
import org.warcline.platform.metrics.CounterName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.PerCollection;
import org.warcline.platform.settings.value.Secret;

/**
 * Keeps one collection up to date with the source that the settings name. It syncs at start, at each WebSub
 * notification and after each interval, and retries a failed sync with growing pauses.
 */
final class ContinuousSync {
    private static final Logger LOG = LoggerFactory.getLogger(ContinuousSync.class);
    private static final Duration LEASE_CHECK = Duration.ofSeconds(30);
    private static final Duration LONGEST_RETRY = Duration.ofMinutes(15);

    private final Holdings holdings;
    private final SyncRequest request;
    private final SyncService syncService;
    private final Metrics metrics;
    private final Clock clock;
    private final Duration interval;
    private final Supplier<Optional<String>> ownUrl;
    private final AtomicBoolean sourceChanged = new AtomicBoolean();
    private Instant due = Instant.MIN;
    private Instant leaseDue = Instant.MIN;
    private Duration retry = Duration.ofSeconds(1);
    private Sitemap.@Nullable Entry channel;

    /** @param ownUrl where a hub can reach this deployment, if that is known */
    ContinuousSync(
            Holdings holdings,
            SyncService syncService,
            Metrics metrics,
            Settings settings,
            Clock clock,
            Supplier<Optional<String>> ownUrl) {
        Optional<String> mirrored = PerCollection.find(settings.sync().mirrors(), holdings.name());
        RemoteSource remote = new RemoteSource(
                mirrored.or(() -> PerCollection.find(settings.sync().sources(), holdings.name()))
                        .orElseThrow(),
                settings.sync().token(holdings.name()).map(Secret::text).orElse(null),
                settings.sync().hosts());
        this.holdings = holdings;
        this.request = new SyncRequest(remote, mirrored.isPresent(), false);
        this.syncService = syncService;
        this.metrics = metrics;
        this.clock = clock;
        this.interval = settings.sync().interval().duration().orElse(Duration.ofDays(100_000));
        this.ownUrl = ownUrl;
    }

    void sourceChanged() {
        sourceChanged.set(true);
    }

    void syncIfDue(Ownership ownership) throws IOException {
        if (!ownership.owns(holdings.name())) {
            due = Instant.MIN;
            return;
        }
        if (sourceChanged.getAndSet(false) || due.isBefore(clock.instant())) {
            sync();
        }
        if (channel != null
                && leaseDue.isBefore(clock.instant())
                && ownUrl.get().isPresent()) {
            boolean first = leaseDue.equals(Instant.MIN);
            leaseDue = clock.instant().plus(LEASE_CHECK);
            new WebSubSubscriber(holdings, clock)
                    .subscribeIfDue(
                            request.source().fetcher(false, request.mirror()),
                            channel,
                            ownUrl.get().orElseThrow(),
                            first);
        }
    }

    private void sync() throws IOException {
        String problem;
        try {
            SyncService.Run run = syncService.run(holdings, request);
            channel = run.channel();
            problem = run.result().problems().stream().findFirst().orElse(null);
        } catch (IOException e) {
            problem = Failures.describe(e);
        }
        due = clock.instant().plus(problem == null ? interval : retry);
        if (problem == null) {
            retry = Duration.ofSeconds(1);
            new Concerns(holdings).settle(Concern.SYNC, request.source().toString());
            return;
        }
        LOG.warn(
                "{} is not up with its source, and will be tried again in {} s: {}",
                holdings.name(),
                retry.toSeconds(),
                problem);
        retry = Collections.min(List.of(retry.multipliedBy(2), LONGEST_RETRY));
        metrics.add(CounterName.SYNC, 1);
        new Concerns(holdings).raiseUnlessKnown(Concern.SYNC, request.source().toString(), problem);
    }
}
