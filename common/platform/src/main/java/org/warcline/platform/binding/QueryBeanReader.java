package org.warcline.platform.binding;

import io.micronaut.core.beans.BeanIntrospection;
import io.micronaut.core.type.Argument;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a record of query parameters outside a route, by the rules that a route has. */
public final class QueryBeanReader<T> {
    private final BeanIntrospection<T> type;
    private final Map<String, Integer> places = new HashMap<>();
    private final @Nullable Object[] defaults;

    /** @param record none of whose parameters is required */
    public QueryBeanReader(Class<T> record) {
        this.type = BeanIntrospection.getIntrospection(record);
        Argument<?>[] components = type.getConstructorArguments();
        this.defaults = new Object[components.length];
        for (int place = 0; place < components.length; place++) {
            places.put(StrictQueryValueBinder.nameOf(components[place]), place);
            defaults[place] = StrictQueryValueBinder.read(components[place], List.of());
        }
    }

    /** Empty if the record has no place for one of the parameters. */
    public Optional<T> read(Map<String, List<String>> parameters) {
        @Nullable Object[] values = defaults.clone();
        for (Map.Entry<String, List<String>> parameter : parameters.entrySet()) {
            Integer place = places.get(parameter.getKey());
            if (place == null) {
                return Optional.empty();
            }
            values[place] = StrictQueryValueBinder.read(type.getConstructorArguments()[place], parameter.getValue());
        }
        return Optional.of(type.instantiate(false, values));
    }
}
