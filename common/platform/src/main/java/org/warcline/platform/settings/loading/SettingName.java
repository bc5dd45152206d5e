package org.warcline.platform.settings.loading;

import com.google.common.base.Ascii;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The name of a setting, as a person has given it in a file, an argument or the environment.
 *
 * @param member empty unless the setting is a family
 */
record SettingName(SettingDefinition definition, String member) {

    private static final String VARIABLE_PREFIX = "WARCLINE_";

    /** @throws SettingsException if there is no such setting */
    static SettingName of(String key, String origin) {
        return find(Ascii.toLowerCase(key.trim()), text -> text.replace('_', '-'))
                .orElseThrow(() -> new SettingsException("%s: there is no setting \"%s\". The settings are %s."
                        .formatted(
                                origin,
                                key,
                                SettingDefinition.ALL.stream()
                                        .map(SettingDefinition::label)
                                        .collect(Collectors.joining(", ")))));
    }

    /** Empty for a variable that names no setting. */
    static Optional<SettingName> ofVariable(String variable) {
        if (!variable.startsWith(VARIABLE_PREFIX)) {
            return Optional.empty();
        }
        return find(
                        Ascii.toLowerCase(variable.substring(VARIABLE_PREFIX.length())),
                        text -> text.replaceAll("[.-]", "_"))
                .map(name -> name.isOfKafkaClient()
                        ? new SettingName(name.definition, name.member.replace('_', '.'))
                        : name);
    }

    private static Optional<SettingName> find(String given, UnaryOperator<String> spelling) {
        String wanted = spelling.apply(given);
        return SettingDefinition.ALL.stream()
                .filter(definition -> matches(definition, wanted, spelling))
                // A name that ends in old-token also ends in token.
                .max(Comparator.comparingInt(definition -> definition.suffix().length()))
                .map(definition -> {
                    String member = given.substring(
                            definition.key().length(),
                            given.length() - definition.suffix().length());
                    // A client may have its grants in the file and its token in a variable, whose name cannot hold a
                    // hyphen.
                    return new SettingName(
                            definition, definition.suffix().isEmpty() ? member : member.replace('_', '-'));
                });
    }

    private static boolean matches(SettingDefinition definition, String wanted, UnaryOperator<String> spelling) {
        String key = spelling.apply(definition.key());
        String suffix = spelling.apply(definition.suffix());
        return definition.isFamily()
                ? wanted.startsWith(key) && wanted.endsWith(suffix) && wanted.length() > key.length() + suffix.length()
                : wanted.equals(key);
    }

    boolean isOfKafkaClient() {
        return definition.key().equals("kafka.client.");
    }

    @Override
    public String toString() {
        return definition.key() + member + definition.suffix();
    }
}
