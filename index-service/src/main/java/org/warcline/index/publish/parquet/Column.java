package org.warcline.index.publish.parquet;

import java.time.Instant;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** A column of a table, and how a row gives its value. */
record Column<T>(Type type, Function<T, @Nullable Object> value) {
    static <T> Column<T> text(String name, Function<T, @Nullable String> value) {
        return new Column<>(
                Types.optional(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named(name),
                value::apply);
    }

    static <T> Column<T> int32(String name, Function<T, @Nullable Integer> value) {
        return new Column<>(Types.optional(PrimitiveTypeName.INT32).named(name), value::apply);
    }

    static <T> Column<T> int64(String name, Function<T, Long> value) {
        return new Column<>(Types.optional(PrimitiveTypeName.INT64).named(name), value::apply);
    }

    static <T> Column<T> flag(String name, Predicate<T> value) {
        return new Column<>(Types.optional(PrimitiveTypeName.BOOLEAN).named(name), value::test);
    }

    /** It holds UTC, and is marked as having no zone, so that a query's year does not depend on where it is run. */
    static <T> Column<T> time(String name, Function<T, Instant> value) {
        return new Column<>(
                Types.optional(PrimitiveTypeName.INT64)
                        .as(LogicalTypeAnnotation.timestampType(false, LogicalTypeAnnotation.TimeUnit.MILLIS))
                        .named(name),
                row -> value.apply(row).toEpochMilli());
    }

    void addTo(Group group, T row) {
        Object found = value.apply(row);
        if (found instanceof String text) {
            group.add(type.getName(), text);
        } else if (found instanceof Integer number) {
            group.add(type.getName(), number.intValue());
        } else if (found instanceof Long number) {
            group.add(type.getName(), number.longValue());
        } else if (found instanceof Boolean flag) {
            group.add(type.getName(), flag.booleanValue());
        }
    }
}
