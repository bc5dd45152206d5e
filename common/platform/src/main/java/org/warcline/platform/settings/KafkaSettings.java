package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.value.Secret;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * The Kafka cluster.
 *
 * @param bootstrapServers A Kafka cluster to use instead of the embedded broker.
 * @param topicPrefix The start of the names of topics, groups and transactions. Deployments with different prefixes can share a cluster.
 * @param partitions How many partitions new topics get. The index has as many shards.
 * @param replicationFactor The replication factor of new topics.
 * @param client Any setting of Kafka's clients. Here {@code NAME} is that setting, such as {@code ssl.keystore.location}.
 */
@ConfigurationProperties("warcline.kafka")
@Introspected
public record KafkaSettings(
        Optional<String> bootstrapServers,

        @Bindable(defaultValue = "warcline")
        @Pattern(regexp = "[A-Za-z0-9][\\w.-]{0,99}", message = "up to 100 letters, digits, ., - and _")
        String topicPrefix,

        @WhenUnset("2") @Nullable @Min(1) @Max(10_000) Integer partitions,

        @WhenUnset("the broker's") @Nullable @Min(1) @Max(100)
        Integer replicationFactor,

        Tls tls,
        Sasl sasl,
        Map<String, String> client) {

    /**
     * TLS to the brokers.
     *
     * @param enabled Whether to connect to Kafka with TLS.
     * @param caFile A PEM file with the certificate authorities to trust. Setting it also switches TLS on.
     */
    @ConfigurationProperties("tls")
    @Introspected
    public record Tls(
            @Bindable(defaultValue = "false") boolean enabled,
            @WhenUnset("Java's authorities") Optional<Path> caFile) {}

    /**
     * Signing in to the brokers.
     *
     * @param mechanism {@code SCRAM-SHA-512}, {@code SCRAM-SHA-256} or {@code PLAIN}.
     * @param user The user name for Kafka. Setting it switches SASL on.
     * @param password The password of that user.
     */
    @ConfigurationProperties("sasl")
    @Introspected
    public record Sasl(
            @Bindable(defaultValue = "SCRAM-SHA-512") String mechanism, Optional<String> user, Secret password) {}

    /** The settings of the clients may hold passwords. */
    @Override
    public String toString() {
        return "Kafka at " + bootstrapServers.orElse("the embedded broker");
    }
}
