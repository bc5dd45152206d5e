package org.warcline.platform.binding;

import io.micronaut.core.annotation.AnnotationMetadata;
import io.micronaut.core.convert.ArgumentConversionContext;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.bind.binders.AnnotatedRequestArgumentBinder;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.warc.record.Digest;

/**
 * Binds a {@code @QueryValue}. Micronaut's own binder would take the first of two values, split a URL at its commas, and
 * read "maybe" as false, so an answer could look right and be wrong. An empty parameter counts as absent.
 */
final class StrictQueryValueBinder implements AnnotatedRequestArgumentBinder<QueryValue, Object> {

    @Override
    public Class<QueryValue> getAnnotationType() {
        return QueryValue.class;
    }

    static String nameOf(Argument<?> argument) {
        return argument.getAnnotationMetadata().stringValue(QueryValue.class).orElse(argument.getName());
    }

    @Override
    public BindingResult<Object> bind(ArgumentConversionContext<Object> context, HttpRequest<?> request) {
        Argument<?> argument = context.getArgument();
        Optional<Object> value =
                Optional.ofNullable(read(argument, request.getParameters().getAll(nameOf(argument))));
        return () -> value;
    }

    static @Nullable Object read(Argument<?> argument, List<String> given) {
        if (argument.getType() == List.class) {
            return given.stream().filter(text -> !text.isEmpty()).toList();
        }
        String name = nameOf(argument);
        String text = ParameterParser.single(name, given);
        if (text == null) {
            text = argument.getAnnotationMetadata()
                    .stringValue(QueryValue.class, "defaultValue")
                    .orElse(null);
        }
        return text == null && argument.isNullable()
                ? null
                : convert(name, ParameterParser.required(name, text), argument);
    }

    private static Object convert(String name, String text, Argument<?> argument) {
        Class<?> type = argument.getWrapperType();
        if (type == String.class) {
            return text;
        } else if (type == Boolean.class) {
            return ParameterParser.flag(name, text);
        } else if (type == Integer.class) {
            return (int) number(name, text, argument, Integer.MIN_VALUE, Integer.MAX_VALUE);
        } else if (type == Long.class) {
            return number(name, text, argument, Long.MIN_VALUE, Long.MAX_VALUE);
        } else if (type == Instant.class) {
            return ParameterParser.time(name, text);
        } else if (type == Digest.class) {
            return ParameterParser.valid(name, Digest.typed(text), Digest.TYPED_FORM);
        } else if (type.isEnum()) {
            return ParameterParser.choice(name, text, type);
        }
        throw new IllegalStateException(
                "The parameter " + name + " has a type that this binder must learn to read: " + type);
    }

    private static long number(String name, String text, Argument<?> argument, long least, long most) {
        AnnotationMetadata annotations = argument.getAnnotationMetadata();
        return ParameterParser.number(
                name,
                text,
                annotations
                        .findAnnotation(Min.class)
                        .map(min -> min.longValue().orElse(least))
                        .orElse(least),
                annotations
                        .findAnnotation(Max.class)
                        .map(max -> max.longValue().orElse(most))
                        .orElse(most));
    }
}
