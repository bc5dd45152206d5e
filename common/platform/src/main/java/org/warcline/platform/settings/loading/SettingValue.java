package org.warcline.platform.settings.loading;

import java.util.SortedMap;

/**
 * The text of a setting, and where it came from. Micronaut is given this in place of a string, so that an error can name
 * the place, and so that a dollar sign in a password is not taken for a placeholder.
 *
 * @param text the items of a list are on lines of their own, or else parted by commas
 */
record SettingValue(SettingName name, String text, String origin) {

    /** All members of a family that are set, by their names with any suffix. */
    record Family(SortedMap<String, SettingValue> members) {}

    SettingsException mustBe(String expected) {
        return problem("is \"%s\", but must be %s".formatted(text.trim(), expected));
    }

    /** For a value that must not be shown, because it may hold a password. */
    SettingsException problem(String problem) {
        return new SettingsException("%s: %s %s.".formatted(origin, name, problem));
    }

    @Override
    public String toString() {
        return name + " from " + origin;
    }
}
