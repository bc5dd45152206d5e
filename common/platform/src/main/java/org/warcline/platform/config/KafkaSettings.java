package org.warcline.platform.config;

import com.google.common.base.Ascii;
import java.util.HashMap;
import java.util.Map;
import org.warcline.events.Cluster;

/** Turns the settings into those of Kafka's clients. */
public final class KafkaSettings {
    private static final Map<String, String> LOGIN_MODULES = Map.of(
            "PLAIN",
            "plain.PlainLoginModule",
            "SCRAM-SHA-256",
            "scram.ScramLoginModule",
            "SCRAM-SHA-512",
            "scram.ScramLoginModule");

    private KafkaSettings() {}

    public static Cluster cluster(Settings settings) {
        if (!settings.text(Setting.KAFKA_PREFIX).matches("[A-Za-z0-9][\\w.-]{0,99}")) {
            throw settings.wrong(Setting.KAFKA_PREFIX, "up to 100 letters, digits, ., - and _");
        }
        return new Cluster(
                client(settings),
                settings.text(Setting.KAFKA_PREFIX),
                settings.has(Setting.KAFKA_PARTITIONS) ? settings.partitions() : null,
                settings.has(Setting.KAFKA_REPLICAS) ? settings.number(Setting.KAFKA_REPLICAS, 1, 100) : null);
    }

    private static Map<String, String> client(Settings settings) {
        boolean tls = settings.flag(Setting.KAFKA_TLS) || settings.has(Setting.KAFKA_CA);
        boolean sasl = settings.has(Setting.KAFKA_USER);
        Map<String, String> client = new HashMap<>();
        client.put("bootstrap.servers", settings.text(Setting.KAFKA_SERVERS));
        client.put("security.protocol", (sasl ? "SASL_" : "") + (tls ? "SSL" : "PLAINTEXT"));
        settings.path(Setting.KAFKA_CA).ifPresent(file -> {
            client.put("ssl.truststore.type", "PEM");
            client.put("ssl.truststore.certificates", TextFiles.decode(TextFiles.read(file)));
        });
        if (sasl) {
            String mechanism = Ascii.toUpperCase(settings.text(Setting.KAFKA_MECHANISM));
            if (!LOGIN_MODULES.containsKey(mechanism)) {
                throw settings.wrong(
                        Setting.KAFKA_MECHANISM,
                        "SCRAM-SHA-512, SCRAM-SHA-256 or PLAIN. For another, use kafka.client");
            }
            client.put("sasl.mechanism", mechanism);
            client.put(
                    "sasl.jaas.config",
                    "org.apache.kafka.common.security.%s required username=%s password=%s;"
                            .formatted(
                                    LOGIN_MODULES.get(mechanism),
                                    quoted(settings.text(Setting.KAFKA_USER)),
                                    quoted(settings.text(Setting.KAFKA_PASSWORD))));
        }
        settings.members(Setting.KAFKA_CLIENT).forEach((name, value) -> client.put(name, value.trim()));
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
