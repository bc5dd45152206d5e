package org.warcline.platform.config;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.warcline.api.http.HttpUrl;
import org.warcline.events.run.Workers;
import org.warcline.warc.record.WarcRecord;

/** The settings in force: arguments come before the environment, and that before the data folder's warcline.yml. */
public final class Settings {
    private static final Pattern LOOPBACK = Pattern.compile("127(\\.\\d{1,3}){3}|::1|\\[::1]");
    private static final Pattern SECRET_MEMBER = Pattern.compile("password|secret|jaas|keystore\\.key");

    /** A value, and where it came from. The items of a list are on lines of their own, or else parted by commas. */
    record Given(String text, String where) {}

    private final Map<Setting.Name, Given> given;

    private Settings(Map<Setting.Name, Given> given) {
        this.given = given;
    }

    /** @throws SettingsException at the first setting that is wrong, whether or not this process would use it */
    public static Settings load(Map<Setting, String> arguments, Map<String, String> environment) {
        return parse(
                arguments.entrySet().stream()
                        .map(one -> "--" + one.getKey().key() + "=" + one.getValue())
                        .toList(),
                environment);
    }

    /** From arguments of the form {@code --name=value}. */
    public static Settings parse(List<String> arguments, Map<String, String> environment) {
        Map<Setting.Name, Given> given = new HashMap<>();
        environment.forEach((variable, text) ->
                Setting.ofVariable(variable).ifPresent(name -> given.put(name, new Given(text, variable))));
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            if (!argument.startsWith("--") || equals < 0) {
                throw new SettingsException("Arguments have the form --name=value, such as --port=8080.");
            }
            given.put(
                    Setting.named(argument.substring(2, equals), "Arguments"),
                    new Given(argument.substring(equals + 1), argument.substring(0, equals)));
        }
        Settings settings = new Settings(given);
        Path data = settings.data();
        SettingsFile.read(data.resolve("warcline.yml")).forEach(given::putIfAbsent);
        if (!settings.data().equals(data)) {
            throw settings.wrong(Setting.DATA, "set elsewhere than in the folder's own file");
        }
        SettingsCheck.of(settings);
        return settings;
    }

    public Settings with(Setting setting, String value) {
        Map<Setting.Name, Given> changed = new HashMap<>(given);
        changed.put(setting.alone(), new Given(value, "--" + setting.key()));
        return new Settings(changed);
    }

    /** By its spelling alone: a name that merely resolves to loopback may belong to anybody. */
    public static boolean isLoopback(String host) {
        return host.equals("127.0.0.1")
                || Ascii.equalsIgnoreCase(host, "localhost")
                || LOOPBACK.matcher(host).matches();
    }

    public boolean has(Setting setting) {
        return given.containsKey(setting.alone()) && !text(setting).isEmpty();
    }

    public String text(Setting setting) {
        Given value = given.get(setting.alone());
        return value == null ? setting.fallback() : value.text.trim();
    }

    /** The members of a family, by their names. */
    public SortedMap<String, String> members(Setting family) {
        SortedMap<String, String> members = new TreeMap<>();
        given.forEach((name, value) -> {
            if (name.setting() == family && !value.text.isBlank()) {
                members.put(name.member(), value.text);
            }
        });
        return members;
    }

    /** The name of a variable cannot hold a hyphen, so an underscore stands for one too. */
    public Optional<String> member(Setting family, String name) {
        Map<String, String> members = members(family);
        return Optional.ofNullable(members.getOrDefault(name, members.get(name.replace('-', '_'))))
                .map(String::trim);
    }

    /** The items of a list's text. */
    public static List<String> items(String text) {
        return Splitter.on(text.contains("\n") ? '\n' : ',')
                .trimResults()
                .omitEmptyStrings()
                .splitToList(text);
    }

    /** The values that must never be shown. */
    public List<String> secrets() {
        return given.entrySet().stream()
                .filter(one -> one.getKey().setting().kind() == Setting.Kind.SECRET
                        || (one.getKey().setting() == Setting.KAFKA_CLIENT
                                && SECRET_MEMBER.matcher(one.getKey().member()).find()))
                .map(one -> one.getValue().text.trim())
                .toList();
    }

    public Path data() {
        Given value = given.get(Setting.DATA.alone());
        return Path.of(value == null ? Setting.DATA.fallback() : value.text)
                .toAbsolutePath()
                .normalize();
    }

    public Path work() {
        return path(Setting.WORK).orElse(data().resolve("work"));
    }

    public Path downloads() {
        return work().resolve("downloads");
    }

    public int port() {
        return number(Setting.PORT, 0, 65_535);
    }

    public int partitions() {
        return number(Setting.KAFKA_PARTITIONS, 1, 10_000);
    }

    public int number(Setting setting, int least, int most) {
        long number = WarcRecord.number(text(setting)).orElse(-1);
        if (number < least || number > most) {
            throw wrong(setting, "a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    public boolean flag(Setting setting) {
        return Quantities.flag(text(setting)).orElseThrow(() -> wrong(setting, "true or false"));
    }

    public long size(Setting setting) {
        return Quantities.size(text(setting)).orElseThrow(() -> wrong(setting, Quantities.SIZE_FORM));
    }

    public Duration time(Setting setting) {
        return Quantities.time(text(setting)).orElseThrow(() -> wrong(setting, Quantities.TIME_FORM));
    }

    /** Empty if it is off. */
    public Optional<Duration> interval(Setting setting) {
        return Quantities.flag(text(setting)).equals(Optional.of(false))
                ? Optional.empty()
                : Optional.of(Quantities.time(text(setting))
                        .orElseThrow(() -> wrong(setting, Quantities.TIME_FORM + ", or off")));
    }

    public List<String> list(Setting setting) {
        return items(text(setting));
    }

    public Optional<Duration> time(Setting family, String member) {
        return member(family, member)
                .map(text -> Quantities.time(text)
                        .orElseThrow(() -> wrong(family, member, "must be " + Quantities.TIME_FORM)));
    }

    /** Taken from the data folder unless it is absolute. Empty if it is not set. */
    public Optional<Path> path(Setting setting) {
        return text(setting).isEmpty() ? Optional.empty() : Optional.of(data().resolve(text(setting)));
    }

    public int convertWorkers() {
        return has(Setting.CONVERT_WORKERS) ? number(Setting.CONVERT_WORKERS, 1, 256) : Workers.defaultThreads();
    }

    public int indexReplicas() {
        return number(Setting.INDEX_REPLICAS, 1, 10_000);
    }

    public String advertisedHost() {
        return text(has(Setting.INDEX_ADVERTISED_HOST) ? Setting.INDEX_ADVERTISED_HOST : Setting.HOST);
    }

    /** Without a slash at its end. Empty if it is not set. */
    public Optional<URI> url(Setting setting) {
        // It is not shown, because it may hold a password.
        return !has(setting)
                ? Optional.empty()
                : Optional.of(HttpUrl.base(text(setting))
                        .orElseThrow(() -> wrong(
                                setting,
                                "",
                                "must be a URL such as http://127.0.0.1:8983/path, with no user, password or query")));
    }

    public SettingsException wrong(Setting setting, String expected) {
        return wrong(setting, "", "is \"%s\", but must be %s".formatted(text(setting), expected));
    }

    public SettingsException wrong(Setting family, String member, String problem) {
        Setting.Name name = new Setting.Name(family, member);
        return new SettingsException("%s: %s %s.".formatted(requireNonNull(given.get(name)).where, name, problem));
    }
}
