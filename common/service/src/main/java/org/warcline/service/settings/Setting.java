package org.warcline.service.settings;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Every setting, with its default. */
public enum Setting {
    DATA("data", "warcline-data"),
    HOST("host", "127.0.0.1"),
    PORT("port", "8080"),
    PUBLIC_URL("public-url", ""),
    KAFKA_SERVERS("kafka.bootstrap-servers", ""),
    KAFKA_PARTITIONS("kafka.partitions", "2"),
    WORK("work", ""),
    MAX_UNCOMPRESSED_SIZE("ingest.max-uncompressed-size", "64 GiB"),
    MIN_PAYLOAD_SIZE("dedupe.min-payload-size", "512"),
    CONVERT_POLICY("convert.policy", ""),
    CONVERT_WORKERS("convert.workers", ""),
    CONVERT_TIME_LIMIT("convert.time-limit", "2 min"),
    CONVERT_MEMORY_LIMIT("convert.memory-limit", "512 MiB"),
    CONVERT_SIZE_LIMIT("convert.size-limit", "4 GiB"),
    CONVERT_SIGNATURES("convert.signature-file", ""),
    CONVERT_CONTAINER_SIGNATURES("convert.container-signature-file", ""),
    INDEX_REPLICAS("index.replicas", "1"),
    INDEX_ADVERTISED_HOST("index.advertised-host", ""),
    SOLR_URL("index.solr.url", ""),
    SOLR_USER("index.solr.user", ""),
    SOLR_PASSWORD("index.solr.password", ""),
    FEED_URL("index.feed.url", ""),
    FEED_TOKEN("index.feed.token", ""),
    READ_TOKEN("tokens.read", ""),
    WRITE_TOKEN("tokens.write", "");

    private final String key;
    private final String fallback;

    Setting(String key, String fallback) {
        this.key = key;
        this.fallback = fallback;
    }

    public String key() {
        return key;
    }

    String fallback() {
        return fallback;
    }

    String variable() {
        return "WARCLINE_" + Ascii.toUpperCase(key).replace('.', '_').replace('-', '_');
    }

    static Setting named(String key, String where) {
        String wanted = Ascii.toLowerCase(key.trim()).replace('_', '-');
        return Arrays.stream(values())
                .filter(setting -> setting.key.equals(wanted))
                .findFirst()
                .orElseThrow(() -> new SettingsException("%s: there is no setting \"%s\". The settings are %s."
                        .formatted(
                                where,
                                key,
                                Arrays.stream(values()).map(Setting::key).collect(Collectors.joining(", ")))));
    }
}
