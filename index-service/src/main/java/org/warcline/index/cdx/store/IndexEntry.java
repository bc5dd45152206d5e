package org.warcline.index.cdx.store;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.lucene.store.ByteArrayDataInput;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.events.Topic;
import org.warcline.events.event.StoredRecord;

/**
 * A value of the index store. The offset is that of the event which wrote it.
 *
 * <pre>
 * version 1 | offset(8)      | generation(4)      | body
 * version 2 | offset(varint) | generation(varint) | body
 * </pre>
 *
 * When a rebuild ends, entries with an offset from before its start no longer count. None has to be deleted.
 */
public final class IndexEntry {
    static final int JSON = 1;
    static final int BINARY = 2;

    private static final int FIXED_HEAD = 13;

    private final byte[] value;
    private final long offset;
    private final int generation;
    private final int bodyStart;

    private IndexEntry(byte[] value) {
        this.value = value;
        if (value[0] == BINARY) {
            ByteArrayDataInput head = new ByteArrayDataInput(value, 1, value.length - 1);
            this.offset = head.readVLong();
            this.generation = head.readVInt();
            this.bodyStart = head.getPosition();
        } else {
            this.offset = ByteBuffer.wrap(value).getLong(1);
            this.generation = ByteBuffer.wrap(value).getInt(9);
            this.bodyStart = FIXED_HEAD;
        }
    }

    public static @Nullable IndexEntry of(byte @Nullable [] value) {
        if (value != null && value[0] > BINARY) {
            throw new NewerFormatException(value[0], BINARY);
        }
        return value == null ? null : new IndexEntry(value);
    }

    static byte[] encode(int version, long offset, int generation, byte[] body) {
        return version == BINARY
                ? new FieldWriter()
                        .tag(BINARY)
                        .number(offset)
                        .number(Math.max(0, generation))
                        .bytes(body)
                        .toArray()
                : ByteBuffer.allocate(FIXED_HEAD + body.length)
                        .put((byte) JSON)
                        .putLong(offset)
                        .putInt(generation)
                        .put(body)
                        .array();
    }

    public long offset() {
        return offset;
    }

    public int generation() {
        return generation;
    }

    public byte[] body() {
        return Arrays.copyOfRange(value, bodyStart, value.length);
    }

    FieldReader fields() {
        return new FieldReader(value, bodyStart);
    }

    /** Of an entry whose body is an event. */
    public StoredRecord record() {
        return (StoredRecord) requireNonNull(Topic.ARCHIVED.decode(body()));
    }
}
