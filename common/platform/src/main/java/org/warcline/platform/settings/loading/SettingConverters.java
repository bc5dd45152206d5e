package org.warcline.platform.settings.loading;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import io.micronaut.core.convert.MutableConversionService;
import io.micronaut.core.convert.TypeConverterRegistrar;
import io.micronaut.core.type.Argument;
import jakarta.inject.Singleton;
import java.lang.reflect.Constructor;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.warcline.api.http.HttpUrl;
import org.warcline.platform.settings.value.Interval;
import org.warcline.platform.settings.value.Secret;

/** Tells Micronaut how to read each type of setting as people write it, and what to say if they write it wrongly. */
@Singleton
final class SettingConverters implements TypeConverterRegistrar {

    @Override
    public void register(MutableConversionService conversions) {
        add(conversions, String.class, value -> value.text().trim());
        add(conversions, Secret.class, value -> new Secret(value.text().trim()));
        add(conversions, Path.class, value -> Path.of(value.text()));
        add(
                conversions,
                List.class,
                value -> Splitter.on(value.text().contains("\n") ? '\n' : ',')
                        .trimResults()
                        .omitEmptyStrings()
                        .splitToList(value.text()));
        add(
                conversions,
                Integer.class,
                value -> read(
                        value,
                        text -> Optional.of(text)
                                .filter(CharMatcher.inRange('0', '9')::matchesAllOf)
                                .map(Ints::tryParse),
                        value.name().definition().numberRange()));
        add(conversions, Long.class, value -> read(value, Quantities::size, Quantities.SIZE_FORM));
        add(conversions, Boolean.class, value -> read(value, Quantities::flag, "true or false"));
        add(conversions, Duration.class, value -> read(value, Quantities::time, Quantities.TIME_FORM));
        add(conversions, Interval.class, SettingConverters::interval);
        add(
                conversions,
                URI.class,
                value -> HttpUrl.base(value.text().trim())
                        .orElseThrow(() -> value.problem(
                                "must be a URL such as http://127.0.0.1:8983/path, with no user, password or query")));
        conversions.addConverter(SettingValue.Family.class, Map.class, (family, type, context) -> {
            Argument<?> memberType = context.getTypeParameters()[1];
            if (SettingDefinition.hasSettings(memberType.getType())) {
                return Optional.of(records(family, memberType.getType(), conversions));
            }
            return Optional.of(ImmutableSortedMap.copyOf(
                    Maps.transformValues(family.members(), value -> conversions.convertRequired(value, memberType))));
        });
    }

    /** A setting that a member lacks is read as an empty text. */
    private static Map<String, Object> records(
            SettingValue.Family family, Class<?> type, MutableConversionService conversions) {
        Map<String, Object> records = new TreeMap<>();
        Constructor<?> constructor = type.getConstructors()[0];
        for (SettingValue any : family.members().values()) {
            Object[] parts = Stream.of(constructor.getParameters())
                    .map(part -> conversions.convertRequired(
                            family.members()
                                    .getOrDefault(
                                            any.name().member() + "." + SettingDefinition.nameOf(part),
                                            new SettingValue(any.name(), "", any.origin())),
                            part.getType()))
                    .toArray();
            try {
                records.put(any.name().member(), constructor.newInstance(parts));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("The settings of " + type + " cannot be bound", e);
            }
        }
        return records;
    }

    private static <T> void add(
            MutableConversionService conversions, Class<T> type, Function<SettingValue, T> reading) {
        conversions.addConverter(SettingValue.class, type, reading);
    }

    private static <T> T read(SettingValue value, Function<String, Optional<T>> reading, String expected) {
        return reading.apply(value.text().trim()).orElseThrow(() -> value.mustBe(expected));
    }

    private static Interval interval(SettingValue value) {
        boolean isOff = Quantities.flag(value.text().trim()).equals(Optional.of(false));
        return new Interval(
                isOff
                        ? Optional.empty()
                        : Optional.of(read(value, Quantities::time, Quantities.TIME_FORM + ", or off")));
    }
}
