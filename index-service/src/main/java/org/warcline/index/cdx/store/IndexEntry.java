package org.warcline.index.cdx.store;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.events.Topic;
import org.warcline.events.event.StoredRecord;

/**
 * A value of the index store.
 *
 * <pre>
 * version(1) | offset of the event that wrote it(8) | generation(4) | body
 * </pre>
 *
 * When a rebuild ends, entries with an offset from before its start no longer count. None has to be deleted.
 */
public final class IndexEntry {
    private static final int HEAD = 13;

    private final byte[] value;

    private IndexEntry(byte[] value) {
        this.value = value;
    }

    public static @Nullable IndexEntry of(byte @Nullable [] value) {
        if (value != null && value[0] > Versioned.VERSION) {
            throw new NewerFormatException(value[0]);
        }
        return value == null ? null : new IndexEntry(value);
    }

    static byte[] encode(long offset, int generation, byte[] body) {
        return ByteBuffer.allocate(HEAD + body.length)
                .put((byte) Versioned.VERSION)
                .putLong(offset)
                .putInt(generation)
                .put(body)
                .array();
    }

    public long offset() {
        return ByteBuffer.wrap(value).getLong(1);
    }

    public int generation() {
        return ByteBuffer.wrap(value).getInt(9);
    }

    public byte[] body() {
        return Arrays.copyOfRange(value, HEAD, value.length);
    }

    public StoredRecord record() {
        return (StoredRecord) requireNonNull(Topic.ARCHIVED.decode(body()));
    }
}
