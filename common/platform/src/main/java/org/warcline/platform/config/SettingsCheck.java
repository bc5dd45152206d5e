package org.warcline.platform.config;

import java.util.List;
import java.util.Set;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Archive;

/** Reads every setting once, so that a mistake shows at the start and not in the night. */
final class SettingsCheck {
    private SettingsCheck() {}

    static void of(Settings settings) {
        settings.port();
        settings.convertWorkers();
        settings.interval(Setting.STALL_TIMEOUT);
        settings.number(Setting.MAX_EXPORTS, 1, 1000);
        settings.size(Setting.MAX_REPLY_SCRATCH);
        settings.number(Setting.MAX_BACKLOG, 1, Integer.MAX_VALUE);
        List.of(
                        Setting.MAX_UNCOMPRESSED_SIZE,
                        Setting.MIN_PAYLOAD_SIZE,
                        Setting.CONVERT_SIZE_LIMIT,
                        Setting.MIN_FREE_SPACE,
                        Setting.BATCH_SIZE)
                .forEach(settings::size);
        List.of(
                        Setting.CLOCK_MAX_GAP,
                        Setting.CONVERT_TIME_LIMIT,
                        Setting.WATCH_INTERVAL,
                        Setting.WATCH_SETTLE_TIME,
                        Setting.WATCH_OPEN_TIME,
                        Setting.BATCH_AGE)
                .forEach(settings::time);
        settings.flag(Setting.S3_FIND_CREDENTIALS);
        settings.members(Setting.WATCH_REMOVE_AFTER)
                .keySet()
                .forEach(name -> settings.time(Setting.WATCH_REMOVE_AFTER, name));
        List.of(
                        Setting.PUBLIC_URL,
                        Setting.SOLR_URL,
                        Setting.FEED_URL,
                        Setting.S3_ENDPOINT,
                        Setting.INGEST_URL,
                        Setting.DEDUPE_URL,
                        Setting.CONVERT_URL)
                .forEach(settings::url);
        List.of(Setting.WATCH_FOLDERS, Setting.SUBMISSION_ROOTS, Setting.SYNC_SOURCES, Setting.SYNC_MIRRORS)
                .forEach(family -> namesCollections(settings, family));
        KafkaSettings.cluster(settings);
        StoreSettings.check(settings);
        if (!Set.of("text", "json").contains(settings.text(Setting.LOG_FORMAT))) {
            throw settings.wrong(Setting.LOG_FORMAT, "text or json");
        }
        if (settings.size(Setting.CONVERT_MEMORY_LIMIT) < 256_000_000) {
            throw settings.wrong(Setting.CONVERT_MEMORY_LIMIT, "256 MB or more");
        }
        reach(settings);
        mirroring(settings);
    }

    private static void mirroring(Settings settings) {
        List.of(Setting.SYNC_INTERVAL, Setting.FIXITY_INTERVAL).forEach(settings::interval);
        if (settings.size(Setting.FIXITY_RATE) < 1000) {
            throw settings.wrong(Setting.FIXITY_RATE, "1 kB or more. To have no checks, set fixity.interval to off");
        }
        if (settings.has(Setting.IDENTIFIER)
                && !settings.text(Setting.IDENTIFIER).matches("[A-Za-z][\\w+.-]*:\\S*\\{id}\\S*")) {
            throw settings.wrong(Setting.IDENTIFIER, "a URI with {id} in it, such as https://n2t.net/ark:/99999/{id}");
        }
        for (Setting family : List.of(Setting.SYNC_SOURCES, Setting.SYNC_MIRRORS)) {
            settings.members(family).forEach((name, url) -> {
                if (HttpUrl.of(url).isEmpty()) {
                    throw settings.wrong(
                            family,
                            name,
                            "must be an HTTP or HTTPS URL, with no user or password. Those go in sync.tokens");
                }
            });
        }
    }

    private static void namesCollections(Settings settings, Setting family) {
        for (String name : settings.members(family).keySet()) {
            try {
                Archive.checkName(name);
            } catch (IllegalArgumentException e) {
                throw settings.wrong(
                        family, name, "must end in a collection's name, of lower-case letters, digits, - and _");
            }
        }
    }

    private static void reach(Settings settings) {
        if (settings.indexReplicas() > 1 && Set.of("0.0.0.0", "::", "[::]").contains(settings.advertisedHost())) {
            throw new SettingsException(
                    "index.advertised-host is not set. The other replicas need a name or an address at which they reach this one.");
        }
        if (!settings.has(Setting.WRITE_TOKEN)
                && (settings.has(Setting.READ_TOKEN)
                        || settings.has(Setting.MIRROR_TOKEN)
                        || !Settings.isLoopback(settings.text(Setting.HOST)))) {
            throw new SettingsException(
                    "tokens.write is not set. It is needed beside another token, and on any address but loopback.");
        }
    }
}
