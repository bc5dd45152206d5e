package org.warcline.platform.config;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Every setting, with its default. One that ends in * is a family, whose members have a name in that place. */
public enum Setting {
    DATA("data", "warcline-data"),
    ARCHIVE("archive", "archive"),
    WORK("work", ""),
    HOST("host", "127.0.0.1"),
    PORT("port", "8080"),
    PUBLIC_URL("public-url", ""),
    LOG_FORMAT("log.format", "text"),
    CLOCK_MAX_GAP("clock.max-gap", "730 d"),
    STALL_TIMEOUT("replies.stall-timeout", "2 min"),
    MAX_EXPORTS("replies.max-exports", "4"),
    MAX_REPLY_SCRATCH("replies.max-scratch", "10 GiB"),
    READ_TOKEN("tokens.read", Kind.SECRET),
    WRITE_TOKEN("tokens.write", Kind.SECRET),
    MIRROR_TOKEN("tokens.mirror", Kind.SECRET),
    S3_ENDPOINT("s3.endpoint", ""),
    S3_REGION("s3.region", "us-east-1"),
    S3_ACCESS_KEY("s3.access-key", ""),
    S3_SECRET_KEY("s3.secret-key", Kind.SECRET),
    S3_FIND_CREDENTIALS("s3.find-credentials", "false"),
    KAFKA_SERVERS("kafka.bootstrap-servers", ""),
    KAFKA_PREFIX("kafka.topic-prefix", "warcline"),
    KAFKA_PARTITIONS("kafka.partitions", "2"),
    KAFKA_REPLICAS("kafka.replication-factor", ""),
    KAFKA_TLS("kafka.tls.enabled", "false"),
    KAFKA_CA("kafka.tls.ca-file", ""),
    KAFKA_MECHANISM("kafka.sasl.mechanism", "SCRAM-SHA-512"),
    KAFKA_USER("kafka.sasl.user", ""),
    KAFKA_PASSWORD("kafka.sasl.password", Kind.SECRET),
    KAFKA_CLIENT("kafka.client.*", ""),
    INGEST_URL("services.ingest", ""),
    DEDUPE_URL("services.dedupe", ""),
    CONVERT_URL("services.convert", ""),
    MAX_UNCOMPRESSED_SIZE("ingest.max-uncompressed-size", "64 GiB"),
    MAX_BACKLOG("ingest.max-backlog", "1000"),
    MIN_FREE_SPACE("ingest.min-free-space", "256 MiB"),
    WATCH_FOLDERS("watch.folders.*", Kind.LIST),
    WATCH_INTERVAL("watch.interval", "10 s"),
    WATCH_SETTLE_TIME("watch.settle-time", "90 s"),
    WATCH_OPEN_TIME("watch.open-time", "6 h"),
    WATCH_REMOVE_AFTER("watch.remove-after.*", ""),
    SUBMISSION_ROOTS("submissions.roots.*", Kind.LIST),
    BATCH_SIZE("captures.batch-size", "100 MB"),
    BATCH_AGE("captures.batch-age", "5 min"),
    SYNC_SOURCES("sync.sources.*", ""),
    SYNC_MIRRORS("sync.mirrors.*", ""),
    SYNC_TOKENS("sync.tokens.*", Kind.SECRET),
    SYNC_HOSTS("sync.hosts", Kind.LIST),
    SYNC_INTERVAL("sync.interval", "15 min"),
    WEBSUB_CALLBACKS("websub.callbacks", Kind.LIST),
    IDENTIFIER("signposting.identifier", ""),
    FIXITY_INTERVAL("fixity.interval", "90 d"),
    FIXITY_RATE("fixity.rate", "20 MB"),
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
    SOLR_PASSWORD("index.solr.password", Kind.SECRET),
    FEED_URL("index.feed.url", ""),
    FEED_TOKEN("index.feed.token", Kind.SECRET);

    enum Kind {
        PLAIN,
        LIST,
        SECRET
    }

    /** @param member empty unless the setting is a family */
    record Name(Setting setting, String member) {
        @Override
        public String toString() {
            return setting.key.replace("*", member);
        }
    }

    private final String key;
    private final String fallback;
    private final Kind kind;

    Setting(String key, String fallback) {
        this.key = key;
        this.fallback = fallback;
        this.kind = Kind.PLAIN;
    }

    Setting(String key, Kind kind) {
        this.key = key;
        this.fallback = "";
        this.kind = kind;
    }

    public String key() {
        return key;
    }

    String fallback() {
        return fallback;
    }

    Kind kind() {
        return kind;
    }

    Name alone() {
        return new Name(this, "");
    }

    static Name named(String key, String where) {
        return find(Ascii.toLowerCase(key.trim()), text -> text.replace('_', '-'))
                .orElseThrow(() -> new SettingsException("%s: there is no setting \"%s\". The settings are %s."
                        .formatted(
                                where,
                                key,
                                Arrays.stream(values()).map(Setting::key).collect(Collectors.joining(", ")))));
    }

    /** Empty for a variable that is none of ours. */
    static Optional<Name> ofVariable(String variable) {
        return Optional.of(variable)
                .filter(any -> variable.startsWith("WARCLINE_"))
                .flatMap(any -> find(
                        Ascii.toLowerCase(variable.substring("WARCLINE_".length())),
                        text -> text.replaceAll("[.-]", "_")))
                .map(name ->
                        name.setting == KAFKA_CLIENT ? new Name(KAFKA_CLIENT, name.member.replace('_', '.')) : name);
    }

    private static Optional<Name> find(String given, UnaryOperator<String> spelling) {
        String wanted = spelling.apply(given);
        for (Setting setting : values()) {
            String start = spelling.apply(setting.key.replace("*", ""));
            if (setting.key.endsWith("*")
                    ? wanted.startsWith(start) && wanted.length() > start.length()
                    : wanted.equals(start)) {
                return Optional.of(new Name(setting, given.substring(start.length())));
            }
        }
        return Optional.empty();
    }
}
