package org.warcline.platform.settings.value;

import java.util.Map;
import java.util.Optional;

/** Looks up the settings that are given for each collection, such as {@code sync.tokens.NAME}. */
public final class PerCollection {

    private PerCollection() {}

    /** The name of an environment variable cannot hold a hyphen, so an underscore stands for one too. */
    public static <T> Optional<T> find(Map<String, T> values, String collection) {
        return Optional.ofNullable(values.getOrDefault(collection, values.get(collection.replace('-', '_'))));
    }
}
