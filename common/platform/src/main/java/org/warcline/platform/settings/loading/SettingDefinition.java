package org.warcline.platform.settings.loading;

import com.google.common.base.CaseFormat;
import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.bind.annotation.Bindable;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.warcline.platform.settings.Settings;

/**
 * One setting, as a component of the {@link Settings} records declares it.
 *
 * @param key its name. That of a family, whose members have names of their own, ends in a dot
 * @param suffix for a family whose members have several settings each, what follows a member's name, such as {@code .token}
 */
public record SettingDefinition(String key, String suffix, Parameter component) {

    public static final List<SettingDefinition> ALL = within(Settings.class, "").toList();

    private static Stream<SettingDefinition> within(Class<?> group, String prefix) {
        return Stream.of(group.getConstructors()[0].getParameters()).flatMap(component -> {
            String key = prefix + nameOf(component);
            if (component.getType().isAnnotationPresent(ConfigurationProperties.class)) {
                return within(component.getType(), key + ".");
            }
            SettingDefinition one =
                    new SettingDefinition(component.getType() == Map.class ? key + "." : key, "", component);
            return one.isFamily() && hasSettings(one.valueType())
                    ? Stream.of(one.valueType().getConstructors()[0].getParameters())
                            .map(part -> new SettingDefinition(one.key, "." + nameOf(part), part))
                    : Stream.of(one);
        });
    }

    static String nameOf(Parameter component) {
        return CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, component.getName());
    }

    /** Whether a member of a family is a record of settings, and not one value. */
    static boolean hasSettings(Class<?> memberType) {
        return memberType.isRecord() && memberType.isMemberClass();
    }

    /** The record that has it as a component. */
    public Class<?> group() {
        return component.getDeclaringExecutable().getDeclaringClass();
    }

    public boolean isFamily() {
        return key.endsWith(".");
    }

    /** As the manual and the messages write it. */
    public String label() {
        return isFamily() ? key + "NAME" + suffix : key;
    }

    public Optional<String> defaultText() {
        return Optional.ofNullable(component.getAnnotation(Bindable.class)).map(Bindable::defaultValue);
    }

    /** Of one member, if it is a family. */
    Class<?> valueType() {
        Type type = component.getParameterizedType();
        if (component.getType() == Map.class) {
            type = ((ParameterizedType) type).getActualTypeArguments()[1];
        }
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    /** What a number must be, for a message. */
    String numberRange() {
        Min least = component.getAnnotation(Min.class);
        Max most = component.getAnnotation(Max.class);
        return "a whole number from " + (least == null ? 0 : least.value())
                + (most == null ? "" : " to " + most.value());
    }
}
