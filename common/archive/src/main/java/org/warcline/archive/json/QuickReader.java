package org.warcline.archive.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows and events of which there is one for every record. Jackson defines their JSON. A shortcut
 * takes the exact form that Jackson writes, in a third of the time, and leaves all else to it. Unlike
 * Jackson, it takes control characters and malformed UTF-8 inside a string.
 */
public final class QuickReader<T> {
    private final Class<T> type;
    private final Shape shape;

    private QuickReader(Class<T> type, Shape shape) {
        this.type = type;
        this.shape = shape;
    }

    public static <T extends Record> QuickReader<T> of(Class<T> type) {
        return new QuickReader<>(type, new Shape(type));
    }

    /** @param usual the one among the subtypes that gets the shortcut */
    public static <T> QuickReader<T> of(Class<T> type, Class<? extends T> usual) {
        return new QuickReader<>(type, new Shape(usual));
    }

    public T read(byte[] json, int offset, int length) throws IOException {
        Object value = shortcut(new String(json, offset, length, UTF_8));
        return value != null ? type.cast(value) : Json.MAPPER.readValue(json, offset, length, type);
    }

    /** Null if the text is not in the usual form. */
    @Nullable
    Object shortcut(String json) {
        Cursor cursor = new Cursor(json);
        Object value = shape.read(cursor);
        return cursor.isAtEnd() ? value : null;
    }
}
