package org.warcline.platform.binding;

import io.micronaut.core.beans.BeanIntrospection;
import io.micronaut.http.HttpRequest;
import java.util.List;
import java.util.TreeSet;
import org.warcline.api.parameter.InvalidParameterException;

/** Refuses a query parameter that a route would ignore, because its answer would look right and be wrong. */
public final class UnknownParameters {

    private UnknownParameters() {}

    /** @param known the record that the route binds its parameters to */
    public static void refuse(HttpRequest<?> request, Class<?> known) {
        List<String> names = BeanIntrospection.getIntrospection(known).getBeanProperties().stream()
                .map(property -> StrictQueryValueBinder.nameOf(property.asArgument()))
                .toList();
        for (String name : request.getParameters().names()) {
            if (!names.contains(name)) {
                throw new InvalidParameterException(
                        name, "is not supported. Use " + String.join(", ", new TreeSet<>(names)));
            }
        }
    }
}
