package org.warcline.service.settings;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.warc.record.WarcRecord;

/** The settings in force: arguments come before the environment, and that before the data folder's warcline.yml. */
public final class Settings {
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d{1,2})?) ?(?:([kmgt])(i?))?b?");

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
        if (text(Setting.WRITE_TOKEN).isEmpty()
                && (!text(Setting.READ_TOKEN).isEmpty() || !isLoopback(text(Setting.HOST)))) {
            throw new SettingsException(
                    "tokens.write is not set. It is needed beside a read token, and on any address but loopback.");
        }
    }

    /** By its spelling alone: a name that merely resolves to loopback may belong to anybody. */
    public static boolean isLoopback(String host) {
        return Ascii.equalsIgnoreCase(host, "localhost") || host.matches("127(\\.\\d{1,3}){3}|::1|\\[::1]");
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
        return text(Setting.WORK).isEmpty() ? data().resolve("work") : data().resolve(text(Setting.WORK));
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
        Matcher size = SIZE.matcher(text(setting));
        if (!size.matches() || (size.group(2) == null && size.group(1).contains("."))) {
            throw wrong(setting, "a size such as 512, 2 KiB or 10 GB");
        }
        int power = size.group(2) == null ? 0 : "kmgt".indexOf(Ascii.toLowerCase(size.group(2))) + 1;
        return (long) (Double.parseDouble(size.group(1))
                * Math.pow(power > 0 && size.group(3).isEmpty() ? 1000 : 1024, power));
    }

    private SettingsException wrong(Setting setting, String expected) {
        return new SettingsException("%s: %s is \"%s\", but must be %s."
                .formatted(requireNonNull(given.get(setting)).where, setting.key(), text(setting), expected));
    }
}
