package org.warcline.archive.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The members of a record, in the order and the form in which Jackson writes them. */
final class Shape {
    private enum Kind {
        LONG,
        INT,
        FLAG,
        TEXT,
        TEXTS,
        NUMBERED_TEXTS,
        RECORD
    }

    /** @param absent the value of a member that is left out; unused if it is required */
    private record Member(
            String label,
            Kind kind,
            @Nullable Shape shape,
            boolean required,
            @Nullable Object absent) {}

    private final String opening;
    private final Constructor<?> constructor;
    private final Member[] members;

    Shape(Class<?> type) {

        JsonTypeName kind = type.getAnnotation(JsonTypeName.class);
        this.opening = "{" + (kind == null ? "" : "\"kind\":\"" + kind.value() + "\",")
                + (Versioned.class.isAssignableFrom(type) ? "\"formatVersion\":" + Versioned.VERSION + "," : "");
        this.members =
                Arrays.stream(type.getRecordComponents()).map(Shape::member).toArray(Member[]::new);
        try {
            this.constructor = type.getConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(type + " is not public", e);
        }
        constructor.setAccessible(true);
    }

    private static Member member(RecordComponent component) {
        Kind kind = switch (component.getGenericType().getTypeName()) {
            case "long", "java.lang.Long" -> Kind.LONG;
            case "int", "java.lang.Integer" -> Kind.INT;
            case "boolean" -> Kind.FLAG;
            case "java.lang.String" -> Kind.TEXT;
            case "java.util.List<java.lang.String>" -> Kind.TEXTS;
            case "java.util.SortedMap<java.lang.Integer, java.lang.String>" -> Kind.NUMBERED_TEXTS;
            default -> Kind.RECORD;
        };

        boolean leftOutIfFalse = kind == Kind.FLAG && component.getAccessor().isAnnotationPresent(JsonInclude.class);
        return new Member(
                "\"" + component.getName() + "\":",
                kind,
                kind == Kind.RECORD ? new Shape(component.getType()) : null,
                !leftOutIfFalse && !component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                leftOutIfFalse ? Boolean.FALSE : null);
    }

    /** Null if the text is one for Jackson. */
    @Nullable
    Object read(Cursor json) {
        if (!json.skip(opening)) {
            return null;
        }
        @Nullable Object[] values = new Object[members.length];
        boolean more = true;
        for (int i = 0; i < members.length; i++) {
            Member member = members[i];
            if (more && json.skip(member.label)) {
                values[i] = read(member, json);
                more = json.skip(',');
                if (values[i] == null) {
                    return null;
                }
            } else if (member.required) {
                return null;
            } else {
                values[i] = member.absent;
            }
        }
        try {
            return !more && json.skip('}') ? constructor.newInstance(values) : null;
        } catch (ReflectiveOperationException refused) {
            return null;
        }
    }

    private static @Nullable Object read(Member member, Cursor json) {
        return switch (member.kind) {
            case LONG -> json.number();
            case INT -> small(json.number());
            case FLAG -> json.skip("true") ? Boolean.TRUE : json.skip("false") ? Boolean.FALSE : null;
            case TEXT -> json.text();
            case TEXTS -> texts(json);
            case NUMBERED_TEXTS -> numberedTexts(json);
            case RECORD -> requireNonNull(member.shape).read(json);
        };
    }

    private static @Nullable Integer small(@Nullable Long number) {
        return number == null || number > Integer.MAX_VALUE ? null : Integer.valueOf(number.intValue());
    }

    private static @Nullable List<String> texts(Cursor json) {
        List<String> texts = new ArrayList<>(2);
        for (boolean more = json.skip('['); more; more = json.skip(',')) {
            String text = json.text();
            if (text == null) {
                return null;
            }
            texts.add(text);
        }
        return !texts.isEmpty() && json.skip(']') ? texts : null;
    }

    private static @Nullable SortedMap<Integer, String> numberedTexts(Cursor json) {
        SortedMap<Integer, String> texts = new TreeMap<>();
        for (boolean more = json.skip('{'); more; more = json.skip(',')) {
            Integer number = json.skip('"') ? small(json.number()) : null;
            String text = json.skip("\":") ? json.text() : null;
            if (number == null || text == null) {
                return null;
            }
            texts.put(number, text);
        }
        return !texts.isEmpty() && json.skip('}') ? texts : null;
    }
}
