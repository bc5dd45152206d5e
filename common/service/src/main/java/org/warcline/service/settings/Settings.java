package org.warcline.service.settings;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.events.run.Workers;
import org.warcline.warc.record.WarcRecord;

/** The settings in force: arguments come before the environment, and that before the data folder's warcline.yml. */
public final class Settings {
    private static final Pattern LOOPBACK = Pattern.compile("127(\\.\\d{1,3}){3}|::1|\\[::1]");

    /** A value, and where it came from. */
    record Given(String text, String where) {}

    private final Map<Setting, Given> given;

    private Settings(Map<Setting, Given> given) {
        this.given = given;
    }

    /** @throws SettingsException at the first setting that is wrong, whether or not this process would use it */
    public static Settings load(Map<Setting, String> arguments, Map<String, String> environment) {
        Map<Setting, Given> given = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            String variable = environment.get(setting.variable());
            if (arguments.containsKey(setting)) {
                given.put(setting, new Given(requireNonNull(arguments.get(setting)), "--" + setting.key()));
            } else if (variable != null) {
                given.put(setting, new Given(variable, setting.variable()));
            }
        }
        Settings settings = new Settings(given);
        Path data = settings.data();
        SettingsFile.read(data.resolve("warcline.yml")).forEach(given::putIfAbsent);
        if (!settings.data().equals(data)) {
            throw settings.wrong(Setting.DATA, "set elsewhere than in the folder's own file");
        }
        settings.check();
        return settings;
    }

    /** From arguments of the form {@code --name=value}. */
    public static Settings parse(List<String> arguments, Map<String, String> environment) {
        Map<Setting, String> named = new EnumMap<>(Setting.class);
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            if (!argument.startsWith("--") || equals < 0) {
                throw new SettingsException("Arguments have the form --name=value, such as --port=8080.");
            }
            named.put(Setting.named(argument.substring(2, equals), "Arguments"), argument.substring(equals + 1));
        }
        return load(named, environment);
    }

    public Settings with(Setting setting, String value) {
        Map<Setting, Given> changed = new EnumMap<>(given);
        changed.put(setting, new Given(value, "--" + setting.key()));
        return new Settings(changed);
    }

    private void check() {
        port();
        partitions();
        size(Setting.MAX_UNCOMPRESSED_SIZE);
        size(Setting.MIN_PAYLOAD_SIZE);
        Stream.of(Setting.PUBLIC_URL, Setting.SOLR_URL, Setting.FEED_URL).forEach(this::url);
        if (indexReplicas() > 1 && Set.of("0.0.0.0", "::", "[::]").contains(advertisedHost())) {
            throw new SettingsException(
                    "index.advertised-host is not set. The other replicas need a name or an address at which they reach this one.");
        }
        convertWorkers();
        time(Setting.CONVERT_TIME_LIMIT);
        size(Setting.CONVERT_SIZE_LIMIT);
        if (size(Setting.CONVERT_MEMORY_LIMIT) < 256_000_000) {
            throw wrong(Setting.CONVERT_MEMORY_LIMIT, "256 MB or more");
        }
        if (text(Setting.WRITE_TOKEN).isEmpty()
                && (!text(Setting.READ_TOKEN).isEmpty() || !isLoopback(text(Setting.HOST)))) {
            throw new SettingsException(
                    "tokens.write is not set. It is needed beside a read token, and on any address but loopback.");
        }
    }

    /** By its spelling alone: a name that merely resolves to loopback may belong to anybody. */
    public static boolean isLoopback(String host) {
        return host.equals("127.0.0.1")
                || Ascii.equalsIgnoreCase(host, "localhost")
                || LOOPBACK.matcher(host).matches();
    }

    public String text(Setting setting) {
        Given value = given.get(setting);
        return value == null ? setting.fallback() : value.text.trim();
    }

    public Path data() {
        Given value = given.get(Setting.DATA);
        return Path.of(value == null ? Setting.DATA.fallback() : value.text)
                .toAbsolutePath()
                .normalize();
    }

    public Path archive() {
        return data().resolve("archive");
    }

    public Path work() {
        return path(Setting.WORK).orElse(data().resolve("work"));
    }

    public int port() {
        return number(Setting.PORT, 0, 65_535);
    }

    public int partitions() {
        return number(Setting.KAFKA_PARTITIONS, 1, 10_000);
    }

    private int number(Setting setting, int least, int most) {
        long number = WarcRecord.number(text(setting)).orElse(-1);
        if (number < least || number > most) {
            throw wrong(setting, "a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    public long size(Setting setting) {
        return Quantities.size(text(setting)).orElseThrow(() -> wrong(setting, Quantities.SIZE_FORM));
    }

    public Duration time(Setting setting) {
        return Quantities.time(text(setting)).orElseThrow(() -> wrong(setting, Quantities.TIME_FORM));
    }

    /** Taken from the data folder unless it is absolute. Empty if it is not set. */
    public Optional<Path> path(Setting setting) {
        return text(setting).isEmpty() ? Optional.empty() : Optional.of(data().resolve(text(setting)));
    }

    public int convertWorkers() {
        return text(Setting.CONVERT_WORKERS).isEmpty()
                ? Workers.defaultThreads()
                : number(Setting.CONVERT_WORKERS, 1, 256);
    }

    public int indexReplicas() {
        return number(Setting.INDEX_REPLICAS, 1, 10_000);
    }

    public String advertisedHost() {
        return text(text(Setting.INDEX_ADVERTISED_HOST).isEmpty() ? Setting.HOST : Setting.INDEX_ADVERTISED_HOST);
    }

    /** Without a slash at its end. Empty if it is not set. */
    public Optional<URI> url(Setting setting) {
        if (text(setting).isEmpty()) {
            return Optional.empty();
        }
        try {
            URI url = new URI(text(setting).replaceFirst("/+$", ""));
            if (url.getHost() != null && text(setting).matches("https?://[^@?#]*")) {
                return Optional.of(url);
            }
        } catch (URISyntaxException malformed) {
            // It gets the same advice as any other.
        }
        // It is not shown, because it may hold a password.
        throw new SettingsException(
                "%s: %s must be a URL such as http://127.0.0.1:8983/path, with no user, password or query."
                        .formatted(requireNonNull(given.get(setting)).where, setting.key()));
    }

    private SettingsException wrong(Setting setting, String expected) {
        return new SettingsException("%s: %s is \"%s\", but must be %s."
                .formatted(requireNonNull(given.get(setting)).where, setting.key(), text(setting), expected));
    }
}
