package org.warcline.platform.settings.loading;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.Ascii;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.warcline.events.Cluster;
import org.warcline.platform.settings.KafkaSettings;

/** Turns the settings into those of Kafka's clients. */
public final class KafkaClusterConfig {

    private static final Map<String, String> LOGIN_MODULES = Map.of(
            "PLAIN",
            "plain.PlainLoginModule",
            "SCRAM-SHA-256",
            "scram.ScramLoginModule",
            "SCRAM-SHA-512",
            "scram.ScramLoginModule");

    private KafkaClusterConfig() {}

    public static Cluster of(KafkaSettings kafka) {
        return new Cluster(client(kafka), kafka.topicPrefix(), kafka.partitions(), kafka.replicationFactor());
    }

    /** Empty for a mechanism that has none. */
    static Optional<String> loginModule(KafkaSettings.Sasl sasl) {
        return Optional.ofNullable(LOGIN_MODULES.get(Ascii.toUpperCase(sasl.mechanism())));
    }

    private static Map<String, String> client(KafkaSettings kafka) {
        boolean tls = kafka.tls().enabled() || kafka.tls().caFile().isPresent();
        KafkaSettings.Sasl sasl = kafka.sasl();
        Map<String, String> client = new HashMap<>();
        client.put("bootstrap.servers", kafka.bootstrapServers().orElse(""));
        client.put("security.protocol", (sasl.user().isPresent() ? "SASL_" : "") + (tls ? "SSL" : "PLAINTEXT"));
        kafka.tls().caFile().ifPresent(file -> {
            client.put("ssl.truststore.type", "PEM");
            client.put("ssl.truststore.certificates", new String(UserFile.read(file), US_ASCII));
        });
        sasl.user().ifPresent(user -> {
            client.put("sasl.mechanism", Ascii.toUpperCase(sasl.mechanism()));
            client.put(
                    "sasl.jaas.config",
                    "org.apache.kafka.common.security.%s required username=%s password=%s;"
                            .formatted(
                                    loginModule(sasl).orElseThrow(),
                                    quoted(user),
                                    quoted(sasl.password().text())));
        });
        client.putAll(kafka.client());
        return client;
    }

    private static String quoted(String text) {
        return "\""
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r") + "\"";
    }
}
