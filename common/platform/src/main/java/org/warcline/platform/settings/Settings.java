package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import io.micronaut.core.convert.format.ReadableBytes;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.value.Interval;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * All settings. A setting is named after the path of components that leads to it, such as {@code watch.settle-time}. The
 * manual's reference is generated from the comments of these records.
 *
 * @param data The data folder, which holds {@code warcline.yml}. Other relative paths start from it.
 * @param archive Where the archive is stored: a folder, or {@code s3://bucket/prefix}.
 * @param work The folder for state and scratch files. Each process needs its own.
 * @param host The address to listen on. Any address but loopback needs tokens, clients or a provider.
 * @param port The port to listen on. With 0, a free one is taken.
 * @param publicUrl The start of all links to this deployment. A WebSub hub calls back here too.
 */
@ConfigurationProperties("warcline")
@Introspected
public record Settings(
        @Bindable(defaultValue = "warcline-data") Path data,
        @Bindable(defaultValue = "archive") String archive,
        @Bindable(defaultValue = "work") Path work,
        @Bindable(defaultValue = "127.0.0.1") String host,

        @Bindable(defaultValue = "8080") @Min(0) @Max(65_535)
        int port,

        @WhenUnset("the request's host") Optional<URI> publicUrl,
        Log log,
        ClockLimits clock,
        ReplySettings replies,
        TokenSettings tokens,
        AccessSettings access,
        OidcSettings oidc,
        Services services,
        S3Settings s3,
        KafkaSettings kafka,
        IngestSettings ingest,
        WatchSettings watch,
        Submissions submissions,
        Adopt adopt,
        Captures captures,
        SyncSettings sync,
        WebSub websub,
        Signposting signposting,
        Oai oai,
        Replay replay,
        Fixity fixity,
        Dedupe dedupe,
        ConvertSettings convert,
        IndexSettings index) {

    /** False for a new installation, where every local program may do everything. */
    public boolean restrictsAccess() {
        return tokens.anySet()
                || !access.clients().isEmpty()
                || !access.points().isEmpty()
                || oidc.issuer().isPresent();
    }

    public Path scratch() {
        return work.resolve("scratch");
    }

    public Path downloads() {
        return work.resolve("downloads");
    }

    /** Where the other replicas of index-service reach this one. */
    public String advertisedHost() {
        return index.advertisedHost().orElse(host);
    }

    /**
     * The process's own log.
     *
     * @param format {@code text}, or {@code json} for one object on each line.
     */
    @ConfigurationProperties("log")
    @Introspected
    public record Log(
            @Bindable(defaultValue = "text") @Pattern(regexp = "text|json", message = "text or json")
            String format) {}

    /**
     * The check of the machine's clock.
     *
     * @param maxGap A process refuses to start if its clock is further than this past the last use of the archive.
     */
    @ConfigurationProperties("clock")
    @Introspected
    public record ClockLimits(
            @Bindable(defaultValue = "730 d") Duration maxGap) {}

    /**
     * Where index-service passes on the requests that are for another service.
     *
     * @param ingest The URL of ingest-service, to which index-service passes on its routes.
     * @param dedupe The URL of dedupe-service, to which index-service passes on its routes.
     * @param convert The URL of convert-service, to which index-service passes on its routes.
     */
    @ConfigurationProperties("services")
    @Introspected
    public record Services(Optional<URI> ingest, Optional<URI> dedupe, Optional<URI> convert) {}

    /**
     * Files that are named by a message on Kafka.
     *
     * @param roots A list of the folders, URLs and {@code s3://} prefixes from which a message on Kafka may name files for this collection.
     */
    @ConfigurationProperties("submissions")
    @Introspected
    public record Submissions(Map<String, List<String>> roots) {}

    /**
     * Files that stay where they are.
     *
     * @param roots A list of the folders and {@code s3://} prefixes within which a server adopts files for this collection.
     */
    @ConfigurationProperties("adopt")
    @Introspected
    public record Adopt(Map<String, List<String>> roots) {}

    /**
     * Records that crawlers publish on Kafka.
     *
     * @param batchSize Records that are published on Kafka are submitted as one file when they reach this size.
     * @param batchAge They are also submitted when the first of them is this old.
     */
    @ConfigurationProperties("captures")
    @Introspected
    public record Captures(
            @Bindable(defaultValue = "100 MB") @ReadableBytes
            long batchSize,

            @Bindable(defaultValue = "5 min") Duration batchAge) {}

    /**
     * The WebSub hub.
     *
     * @param callbacks A list of the hosts or URLs that the WebSub hub may call.
     */
    @ConfigurationProperties("websub")
    @Introspected
    public record WebSub(List<String> callbacks) {}

    /**
     * Landing pages.
     *
     * @param identifier The URI that readers should cite, with <code>{id}</code> in it.
     */
    @ConfigurationProperties("signposting")
    @Introspected
    public record Signposting(
            @WhenUnset("the landing page")
            @Nullable
            @Pattern(
                    regexp = "[A-Za-z][\\w+.-]*:\\S*\\{id}\\S*",
                    message = "a URI with {id} in it, such as https://n2t.net/ark:/99999/{id}")
            String identifier) {}

    /**
     * What OAI-PMH tells harvesters of this repository.
     *
     * @param name The name of the repository.
     * @param adminEmail The address at which harvesters reach its administrator.
     */
    @ConfigurationProperties("oai")
    @Introspected
    public record Oai(
            @Bindable(defaultValue = "Warcline") String name,

            @Bindable(defaultValue = "nobody@warcline.invalid")
            @Pattern(regexp = "[^\\s@]+@([^\\s@.]+\\.)+[^\\s@.]+", message = "an email address")
            String adminEmail) {}

    /**
     * The viewing of archived pages.
     *
     * @param externalUrl The address of a capture in a replay tool that runs scripts, with <code>{timestamp}</code>, <code>{url}</code> and perhaps <code>{collection}</code> in it.
     */
    @ConfigurationProperties("replay")
    @Introspected
    public record Replay(
            @Nullable
            @Pattern(
                    regexp =
                            "(?=\\S*\\{timestamp})(?=\\S*\\{url})https?://(?:[^\\s{}]|\\{(?:collection|timestamp|url)})+",
                    message =
                            "an HTTP or HTTPS URL with {timestamp} and {url} in it, such as https://pywb.example.org/{collection}/{timestamp}/{url}")
            String externalUrl) {}

    /**
     * The scheduled fixity checks.
     *
     * @param interval How often each stored file is checked, or {@code off}.
     * @param rate How much a replica reads in a second for those checks.
     */
    @ConfigurationProperties("fixity")
    @Introspected
    public record Fixity(
            @Bindable(defaultValue = "90 d") Interval interval,

            @Bindable(defaultValue = "20 MB")
            @ReadableBytes
            @Min(value = 1000, message = "1 kB or more. To have no checks, set fixity.interval to off")
            long rate) {}

    /**
     * Deduplication.
     *
     * @param minPayloadSize A smaller payload is never replaced by a revisit.
     */
    @ConfigurationProperties("dedupe")
    @Introspected
    public record Dedupe(
            @Bindable(defaultValue = "512") @ReadableBytes long minPayloadSize) {}
}
