package org.warcline.index.publish.websub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpStatus;
import io.micronaut.scheduling.annotation.Scheduled;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.http.AllowedUrls;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpReply;
import org.warcline.api.resourcesync.HubSignature;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.Register;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.Component;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.publish.resourcesync.FileChangeLog;
import org.warcline.index.publish.resourcesync.FileVisibility;
import org.warcline.index.publish.resourcesync.ResourceSyncDocuments;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.security.AccessPolicy;
import org.warcline.platform.security.Caller;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.url.RequestQuery;

/**
 * Verifies subscriptions, and delivers to each on a thread of its own, so that a slow subscriber delays nobody else.
 */
@Context
@Requires(env = ProcessRole.CONTINUOUS)
final class WebSubHub implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(WebSubHub.class);

    private static final Duration LONGEST_RETRY = Duration.ofMinutes(5);
    private static final int MOST_THREADS = 256;

    private final IndexReplica replica;
    private final FileChangeLog changeLog;
    private final Catalog catalog;
    private final HiddenCaptureCache hiddenCaptures;
    private final Clock clock;
    private final AccessPolicy policy;
    private final HttpFetcher callbacks;
    private final CollectionLoop collections;
    private final boolean allowsCallbacks;
    private final ExecutorService threads = new ThreadPoolExecutor(
            0,
            MOST_THREADS,
            1,
            TimeUnit.MINUTES,
            new SynchronousQueue<>(),
            new ThreadFactoryBuilder()
                    .setNameFormat("warcline-delivery-%d")
                    .setDaemon(true)
                    .build());
    /** For each running delivery, whether there has been a change since it began, which it may end without seeing. */
    private final Map<String, Boolean> delivering = new ConcurrentHashMap<>();

    WebSubHub(
            Archive archive,
            IndexReplica replica,
            FileChangeLog changeLog,
            Catalog catalog,
            HiddenCaptureCache hiddenCaptures,
            Clock clock,
            AccessPolicy policy,
            Settings settings) {

        this.replica = replica;
        this.changeLog = changeLog;
        this.catalog = catalog;
        this.hiddenCaptures = hiddenCaptures;
        this.clock = clock;
        this.policy = policy;
        this.callbacks = HttpFetcher.within(new AllowedUrls(settings.websub().callbacks(), "websub.callbacks"));
        this.collections = new CollectionLoop(archive, "notify the subscribers to");
        this.allowsCallbacks = !settings.websub().callbacks().isEmpty();
    }

    @Scheduled(fixedDelay = "300ms")
    void notifySubscribers() throws IOException {
        if (allowsCallbacks) {
            collections.runWhereChanged(replica, this::startDeliveries);
        }
    }

    /** Returns at once. Nothing changes unless the subscriber confirms. With no lease, it unsubscribes. */
    void request(Holdings holdings, Subscription subscription, @Nullable Duration lease) throws RefusedException {
        callbacks.allowed().require(URI.create(subscription.callback()));
        threads.execute(() -> {
            try {
                verify(holdings, subscription, lease);
            } catch (IOException e) {
                LOG.info("A subscriber at {} was not verified: {}", subscription, Failures.describe(e));
            }
        });
    }

    private void verify(Holdings holdings, Subscription subscription, @Nullable Duration lease) throws IOException {
        String challenge = UUID.randomUUID().toString();
        String query = "hub.mode=%s&hub.topic=%s&hub.challenge=%s%s"
                .formatted(
                        lease == null ? "unsubscribe" : "subscribe",
                        URLEncoder.encode(ArchiveUrls.topic(subscription.base(), holdings.name()), UTF_8),
                        challenge,
                        lease == null ? "" : "&hub.lease_seconds=" + lease.toSeconds());
        try (HttpReply reply =
                callbacks.send(URI.create(RequestQuery.append(subscription.callback(), query)), Map.of(), null)) {
            if (!reply.isSuccess() || !new String(reply.body().readNBytes(1000), UTF_8).equals(challenge)) {
                throw new IOException("it answered with status " + reply.status() + ", and not with the challenge");
            }
        }
        Register<Subscription> register = Subscription.of(holdings, subscription.callback());
        if (lease == null) {
            register.clear();
        } else {
            // A renewal goes on where the subscription was, so that the periods leave no gap.
            register.update(old ->
                    old == null || old.hasExpired(clock.instant()) ? subscription : subscription.at(old.cursor()));
            holdings.notices().workChanged(holdings.name(), null);
        }
    }

    private boolean startDeliveries(Holdings holdings) throws IOException {
        for (String name : holdings.store().list(Subscription.FOLDER)) {
            start(holdings, name);
        }
        return true;
    }

    private void start(Holdings holdings, String name) {
        String key = holdings.name() + " " + name;
        if (delivering.merge(key, false, (running, unused) -> true)) {
            return;
        }
        try {
            threads.execute(() -> {
                try {
                    deliverWithRetries(
                            holdings,
                            new Register<>(
                                    holdings.store().under(Subscription.FOLDER + "/" + name), Subscription.class));
                } finally {
                    if (Boolean.TRUE.equals(delivering.remove(key))) {
                        collections.visitAgain(holdings.name());
                    }
                }
            });
        } catch (RejectedExecutionException busy) {
            delivering.remove(key);
            collections.visitAgain(holdings.name());
        }
    }

    /** Tries until the subscriber has heard of everything, or its lease ends. */
    private void deliverWithRetries(Holdings holdings, Register<Subscription> register) {
        for (Duration pause = Duration.ofSeconds(1);
                ;
                pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_RETRY))) {
            try {
                while (replica.owns(holdings.name())) {
                    if (!deliver(holdings, register)) {
                        return;
                    }
                    pause = Duration.ofSeconds(1);
                }
                // The collection may come back to this replica.
                collections.visitAgain(holdings.name());
                return;
            } catch (IOException | IndexUnavailableException | RetryLaterException e) {
                LOG.info(
                        "A subscriber to {} will be tried again in {} s: {}",
                        holdings.name(),
                        pause.toSeconds(),
                        Failures.describe(e).replaceAll("(https?://[^/ ]+)\\S*", "$1"));
            }
            try {
                Thread.sleep(pause.toMillis());
            } catch (InterruptedException stopping) {
                return;
            }
        }
    }

    /** Returns whether it has sent a notification. */
    private boolean deliver(Holdings holdings, Register<Subscription> register) throws IOException {
        Subscription subscription = register.value().orElse(null);
        if (subscription == null) {
            return false;
        }
        Caller subscriber = subscription.subscriber(policy).orElse(null);
        if (subscription.hasExpired(clock.instant()) || subscriber == null || !subscriber.reads(holdings)) {
            register.clear();
            return false;
        }
        long last = Math.min(holdings.log().last(), subscription.cursor() + FileChangeLog.PAGE);
        if (last <= subscription.cursor()) {
            return false;
        }
        Holdings seen = holdings.seenBy(subscriber.viewerAt(clock.instant()));
        ResourceSyncDocuments documents = new ResourceSyncDocuments(
                seen, changeLog, FileVisibility.of(seen, hiddenCaptures, catalog, subscriber), subscription.base());
        byte[] body =
                documents.notification(subscription.cursor(), last).toXml().getBytes(UTF_8);
        Map<String, String> headers =
                new HashMap<>(Map.of("Content-Type", Sitemap.MEDIA_TYPE, "Link", documents.notificationLinks()));
        Optional.ofNullable(subscription.secret())
                .ifPresent(secret -> headers.put(HubSignature.HEADER, HubSignature.of(secret, body)));
        try (HttpReply reply = callbacks.send(URI.create(subscription.callback()), headers, body)) {
            if (reply.status() == HttpStatus.GONE.getCode()) {
                register.clear();
            } else if (reply.isSuccess()) {
                register.update(current -> current == null ? null : current.at(last));
            } else {
                throw new IOException(subscription + " answered with status " + reply.status());
            }
            return true;
        }
    }

    @Override
    public void close() {

        threads.shutdownNow();
    }
}
