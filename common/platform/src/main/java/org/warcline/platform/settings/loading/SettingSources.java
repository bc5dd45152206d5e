package org.warcline.platform.settings.loading;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.env.PropertySource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.Secret;

/** The settings as they were given: arguments come before the environment, and that before {@code warcline.yml}. */
record SettingSources(Map<SettingName, SettingValue> given, Path data) {

    private static final SettingName DATA = SettingName.of("data", "");
    private static final Pattern SECRET_OF_KAFKA_CLIENT = Pattern.compile("password|secret|jaas|keystore\\.key");

    static SettingSources read(Map<String, String> arguments, Map<String, String> environment) {
        Map<SettingName, SettingValue> given = new HashMap<>();
        environment.forEach((variable, text) -> SettingName.ofVariable(variable)
                .ifPresent(name -> given.put(name, new SettingValue(name, text, variable))));
        putArguments(arguments, given);
        Path data = dataFolder(given);
        SettingsFile.read(data.resolve("warcline.yml")).forEach(given::putIfAbsent);
        if (!dataFolder(given).equals(data)) {
            throw requireNonNull(given.get(DATA)).mustBe("set elsewhere than in the folder's own file");
        }
        return new SettingSources(given, data);
    }

    SettingSources with(Map<String, String> arguments) {
        Map<SettingName, SettingValue> changed = new HashMap<>(given);
        putArguments(arguments, changed);
        return new SettingSources(changed, data);
    }

    private static void putArguments(Map<String, String> arguments, Map<SettingName, SettingValue> given) {
        arguments.forEach((key, text) -> {
            SettingName name = SettingName.of(key, "Arguments");
            given.put(name, new SettingValue(name, text, "--" + key));
        });
    }

    private static Path dataFolder(Map<SettingName, SettingValue> given) {
        return Path.of(value(given, DATA).text()).toAbsolutePath().normalize();
    }

    SettingValue value(String key) {
        return value(given, SettingName.of(key, ""));
    }

    private static SettingValue value(Map<SettingName, SettingValue> given, SettingName name) {
        return given.getOrDefault(
                name, new SettingValue(name, name.definition().defaultText().orElse(""), "The default"));
    }

    /** What Micronaut binds the {@link Settings} from. */
    PropertySource toPropertySource() {
        Map<String, Object> properties = new HashMap<>();
        for (SettingDefinition definition : SettingDefinition.ALL) {
            property(definition)
                    .ifPresent(value ->
                            properties.put("warcline." + definition.key().replaceFirst("\\.$", ""), value));
        }
        return PropertySource.of("warcline", properties);
    }

    /** Empty for an optional setting that is not set, or is set to nothing. */
    private Optional<Object> property(SettingDefinition definition) {
        if (definition.isFamily()) {
            SortedMap<String, SettingValue> members = new TreeMap<>();
            given.values().stream()
                    .filter(value -> value.name().definition().key().equals(definition.key())
                            && !value.text().isBlank())
                    .forEach(value -> members.put(
                            value.name().member() + value.name().definition().suffix(), value));
            return Optional.of(new SettingValue.Family(members));
        }
        SettingValue value = value(definition.key());
        boolean isOptional = definition.defaultText().isEmpty()
                && definition.valueType() != Secret.class
                && definition.valueType() != List.class;
        if (isOptional && value.text().isBlank()) {
            return Optional.empty();
        }
        return Optional.of(
                definition.component().getParameterizedType().getTypeName().contains(Path.class.getName())
                        ? resolved(value)
                        : value);
    }

    /** A relative path starts from the data folder. */
    private SettingValue resolved(SettingValue path) {
        String text = path.text().isBlank()
                ? path.name().definition().defaultText().orElseThrow()
                : path.text().trim();
        return new SettingValue(
                path.name(), (path.name().equals(DATA) ? data : data.resolve(text)).toString(), path.origin());
    }

    /** The first of the settings of one member of a family, to say where that member is. */
    SettingValue anyOf(String family, String member) {
        return given.values().stream()
                .filter(value -> value.name().definition().key().equals(family)
                        && value.name().member().equals(member))
                .min(Comparator.comparing(SettingValue::origin))
                .orElseThrow();
    }

    /** The values that must never be shown. */
    List<String> secrets() {
        return given.values().stream()
                .filter(value -> value.name().definition().valueType() == Secret.class
                        || (value.name().isOfKafkaClient()
                                && SECRET_OF_KAFKA_CLIENT
                                        .matcher(value.name().member())
                                        .find()))
                .map(value -> value.text().trim())
                .toList();
    }
}
