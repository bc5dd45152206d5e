package org.warcline.ingest.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.warcline.api.http.HttpFetcher;
import org.warcline.api.http.HttpReply;
import org.warcline.api.link.Link;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;
import org.warcline.ingest.remote.SourceReader;

/**
 * Subscribes a collection to its source's WebSub hub, and renews the subscription. The subscription is stored in the
 * archive, because the hub may call any replica.
 */
record WebSubSubscriber(Holdings holdings, Clock clock) {
    private static final Duration ASK_AGAIN = Duration.ofMinutes(1);

    /** @param id the unguessable end of the callback */
    record Subscription(String id, String secret, String topic, String renewAt) implements Versioned {}

    private Register<Subscription> register() {
        return new Register<>(holdings.store().under(ArchiveLayout.OWN_SUBSCRIPTION), Subscription.class);
    }

    /** Subscribes, unless less than half of the lease has passed. */
    void subscribeIfDue(HttpFetcher fetcher, Sitemap.Entry channel, String ownUrl, boolean force) throws IOException {
        Link hub = channel.links().stream()
                .filter(link -> link.rel().equals("hub"))
                .findFirst()
                .orElse(null);
        Subscription known = register()
                .value()
                .filter(subscription -> subscription.topic.equals(channel.loc()))
                .orElse(null);
        if (hub == null
                || (known != null && !force && Instant.parse(known.renewAt).isAfter(clock.instant()))) {
            return;
        }
        Subscription subscription = new Subscription(
                known == null ? UUID.randomUUID().toString() : known.id,
                known == null ? UUID.randomUUID().toString() : known.secret,
                channel.loc(),
                clock.instant().plus(ASK_AGAIN).toString());
        // The verification may come before the hub's answer does.
        register().set(subscription);
        String form = Map.of(
                        "hub.mode",
                        "subscribe",
                        "hub.topic",
                        subscription.topic,
                        "hub.secret",
                        subscription.secret,
                        "hub.callback",
                        ownUrl + "/websub/callback/" + holdings.name() + "/" + subscription.id)
                .entrySet()
                .stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        try (HttpReply reply = fetcher.send(
                SourceReader.uri(hub.href()),
                Map.of("Content-Type", "application/x-www-form-urlencoded"),
                form.getBytes(UTF_8))) {
            if (!reply.isSuccess()) {
                throw new IOException("its hub answered with status %s: %s"
                        .formatted(
                                reply.status(),
                                new String(reply.body().readNBytes(300), UTF_8)
                                        .replace(subscription.id, "...")
                                        .strip()));
            }
        }
    }

    Optional<Subscription> withId(String id) throws IOException {
        return register()
                .value()
                .filter(subscription -> MessageDigest.isEqual(subscription.id.getBytes(UTF_8), id.getBytes(UTF_8)));
    }

    void confirm(Subscription subscription, Duration lease) throws IOException {
        register()
                .set(new Subscription(
                        subscription.id,
                        subscription.secret,
                        subscription.topic,
                        clock.instant().plus(lease.dividedBy(2)).toString()));
    }
}
