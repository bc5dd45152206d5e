package org.warcline.platform.state;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Changes that are stored together or not at all. Reading through them shows those that have been made so far. */
public final class StateChanges {
    private final StateDatabase database;
    private final Map<String, Optional<?>> changed = new HashMap<>();

    public StateChanges(StateDatabase database) {
        this.database = database;
    }

    public <T> Optional<T> get(String key, Class<T> type) {
        Optional<?> value = changed.get(key);
        return value == null ? database.get(key, type) : value.map(type::cast);
    }

    public void put(String key, Object value) {
        changed.put(key, Optional.of(value));
    }

    public void delete(String key) {
        changed.put(key, Optional.empty());
    }

    public void store() {
        if (!changed.isEmpty()) {
            database.write(changed);
        }
    }
}
