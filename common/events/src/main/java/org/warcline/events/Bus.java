package org.warcline.events;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.events.event.Event;

/** One process's connection to Kafka. It connects on first use, so a service starts whether or not the broker is up. */
public final class Bus implements AutoCloseable {
    /**
     * @param work the folder for this process's state
     * @param instance a name that stays the same across restarts, so that a restart need not wait for a rebalance
     */
    public record Config(Cluster cluster, Path work, String instance) {}

    private static final Duration USUAL_DELETIONS_KEPT = Duration.ofDays(1);

    private final Config config;
    private @Nullable Admin admin;
    private @Nullable Publisher publisher;
    private volatile @Nullable Map<Channel, TopicDescription> topics;
    private final Object creating = new Object();
    private boolean closed;

    public Bus(Config config) {
        this.config = config;
        // Kafka calls an issuer only if this property lists it, which guards programs that take settings from
        // strangers.
        String issuer = config.cluster.client().get("sasl.oauthbearer.token.endpoint.url");
        if (issuer != null) {
            System.getProperties().putIfAbsent("org.apache.kafka.sasl.oauthbearer.allowed.urls", issuer);
        }
    }

    public Config config() {
        return config;
    }

    public String topic(Channel channel) {
        return channel.topic(config.cluster.prefix());
    }

    public String id(Group group) {
        return config.cluster.prefix() + "." + group.label();
    }

    /** What every client is given. */
    public Map<String, Object> clientSettings() {
        Map<String, Object> settings = new HashMap<>();
        settings.put("retry.backoff.ms", 20);
        settings.put("reconnect.backoff.ms", 20);
        settings.put("reconnect.backoff.max.ms", 200);
        settings.put("enable.metrics.push", false);
        settings.put("metric.reporters", "");
        settings.putAll(config.cluster.client());
        return settings;
    }

    synchronized Admin admin() throws IOException {
        if (closed) {
            throw new InterruptedIOException("the service is stopping");
        }
        if (admin == null) {
            try {
                admin = Admin.create(clientSettings());
            } catch (KafkaException e) {
                throw failure(Throwables.getRootCause(e));
            }
        }
        return admin;
    }

    public Publisher publisher() throws IOException {
        topics();
        synchronized (this) {
            admin();
            if (publisher == null) {
                publisher = new Publisher(this);
            }
            return publisher;
        }
    }

    /** Returns once the broker has the event. */
    public <T extends Event> void send(Topic<T> topic, T event) throws IOException {
        Publisher.Batch events = publisher().batch();
        events.send(topic, event);
        events.await();
    }

    public Offsets offsets() {
        return new Offsets(this);
    }

    public int partitions(Channel channel) throws IOException {
        return requireNonNull(topics().get(channel)).partitions().size();
    }

    /**
     * Differs whenever the topics were made anew, so that local state of an earlier cluster is never taken for good.
     */
    public String incarnation() throws IOException {
        return incarnation(Channel.STATE);
    }

    public String incarnation(Channel channel) throws IOException {
        return requireNonNull(topics().get(channel)).topicId().toString();
    }

    /**
     * Whether the topics that this process has been using are gone, or have been made anew.
     *
     * @throws PartitionsChangedException if they are there, with other partitions
     */
    public boolean hasLostTopics() throws IOException {
        if (new Topics(this).areLost(incarnation())) {
            return true;
        }
        new Topics(this).check(await(admin().listTopics().names()));
        return false;
    }

    /** For how long a topology's changelog keeps a deletion. If Kafka will not say, its default is assumed. */
    public Duration deletionsKept(Group group) throws IOException {
        ConfigResource changelog = new ConfigResource(ConfigResource.Type.TOPIC, Topics.changelog(this, group));
        try {
            ConfigEntry kept = requireNonNull(
                            await(admin().describeConfigs(List.of(changelog)).all())
                                    .get(changelog))
                    .get(TopicConfig.DELETE_RETENTION_MS_CONFIG);
            return kept == null ? USUAL_DELETIONS_KEPT : Duration.ofMillis(Long.parseLong(kept.value()));
        } catch (IOException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException
                    || e.getCause() instanceof AuthorizationException) {
                return USUAL_DELETIONS_KEPT;
            }
            throw e;
        }
    }

    private Map<Channel, TopicDescription> topics() throws IOException {
        Map<Channel, TopicDescription> known = topics;
        if (known != null) {
            return known;
        }
        synchronized (creating) {
            if (topics == null) {
                topics = new Topics(this).ensure();
            }
            return requireNonNull(topics);
        }
    }

    <T> T await(KafkaFuture<T> future) throws IOException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw failure(requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        }
    }

    IOException failure(Throwable cause) {
        return new IOException("Kafka at %s failed: %s".formatted(config.cluster, Failures.describe(cause)), cause);
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (publisher != null) {
            publisher.close();
        }
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }
}
