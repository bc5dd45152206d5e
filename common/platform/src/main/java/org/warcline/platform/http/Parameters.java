package org.warcline.platform.http;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.url.UrlPattern;

/** The parameters of a request. One that is wrong gets 400 and its name. An empty one counts as absent. */
public record Parameters(Map<String, List<String>> given) {
    public static Parameters of(HttpRequest<?> request) {
        return new Parameters(request.getParameters().asMap());
    }

    /** A parameter that would be ignored is refused, because the answer would look right and be wrong. */
    public Parameters only(Set<String> known) {
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                throw wrong(name, "is not supported. Use " + String.join(", ", new TreeSet<>(known)));
            }
        }
        return this;
    }

    public List<String> all(String name) {
        List<String> values = given.get(name);
        return values == null
                ? List.of()
                : values.stream().filter(value -> !value.isEmpty()).toList();
    }

    public @Nullable String text(String name) {
        List<String> values = given.get(name);
        if (values != null && values.size() > 1 && Set.copyOf(values).size() > 1) {
            throw wrong(name, "is given twice. Keep one");
        }
        return values == null || values.isEmpty() ? null : Strings.emptyToNull(values.get(0));
    }

    public String required(String name) {
        String text = text(name);
        if (text == null) {
            throw wrong(name, "is missing");
        }
        return text;
    }

    /** {@code expected} says what the reading takes. */
    public <T> Optional<T> value(String name, Function<String, Optional<T>> reading, String expected) {
        String text = text(name);
        return text == null
                ? Optional.empty()
                : Optional.of(reading.apply(text).orElseThrow(() -> wrong(name, "must be " + expected)));
    }

    public <E extends Enum<E>> E choice(String name, E fallback) {
        String text = text(name);
        if (text == null) {
            return fallback;
        }
        return Enums.getIfPresent(fallback.getDeclaringClass(), Ascii.toUpperCase(text))
                .toJavaUtil()
                .orElseThrow(() -> wrong(
                        name,
                        "must be one of "
                                + Ascii.toLowerCase(Joiner.on(", ")
                                        .join(fallback.getDeclaringClass().getEnumConstants()))));
    }

    public boolean flag(String name) {
        return value(name, text -> Optional.of(text).filter(Set.of("true", "false")::contains), "true or false")
                .filter("true"::equals)
                .isPresent();
    }

    public long number(String name, long least, long most, long fallback) {
        return text(name) == null
                ? fallback
                : value(
                                name,
                                text -> Optional.ofNullable(Longs.tryParse(text))
                                        .filter(number -> number >= least && number <= most),
                                "a whole number from " + least + (most == Long.MAX_VALUE ? "" : " to " + most))
                        .orElseThrow();
    }

    /** The digits that some timestamps begin with, from those digits or a date. Empty if it is absent. */
    public String timestampStart(String name) {
        return value(
                        name,
                        text -> Optional.of(text)
                                .filter(any ->
                                        text.matches("\\d+|\\d{4}-\\d\\d(-\\d\\d([T ]\\d\\d(:\\d\\d){0,2}Z?)?)?")),
                        "digits such as 2024 or 20240305101500, or a date such as 2024-03-05")
                .map(text -> Ascii.truncate(text.replaceAll("\\D", ""), 14, ""))
                .orElse("");
    }

    /** Reads a URL pattern that was given for a parameter. */
    public static UrlPattern pattern(String name, String text) {
        try {
            return UrlPattern.parse(text);
        } catch (IllegalArgumentException e) {
            throw wrong(name, String.valueOf(e.getMessage()));
        }
    }

    public static HttpStatusException wrong(String name, String problem) {
        return new HttpStatusException(HttpStatus.BAD_REQUEST, "The parameter " + name + " " + problem + ".");
    }
}
