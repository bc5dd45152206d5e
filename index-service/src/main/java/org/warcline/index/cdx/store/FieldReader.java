package org.warcline.index.cdx.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.BaseEncoding;
import com.google.common.primitives.Longs;
import java.util.HexFormat;
import java.util.UUID;
import org.apache.lucene.store.ByteArrayDataInput;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link FieldWriter} has written. */
final class FieldReader {
    private final byte[] value;
    private final ByteArrayDataInput in;

    FieldReader(byte[] value, int start) {
        this.value = value;
        this.in = new ByteArrayDataInput(value, start, value.length - start);
    }

    int tag() {
        return in.readByte();
    }

    long number() {
        return in.readVLong();
    }

    @Nullable
    Long optionalNumber() {
        long stored = number();
        return stored == 0 ? null : stored - 1;
    }

    @Nullable
    String text() {
        int tag = in.readVInt();
        return switch (tag) {
            case FieldWriter.ABSENT -> null;
            case FieldWriter.SHA_256 -> HexFormat.of().formatHex(bytes(32));
            case FieldWriter.SHA_1 -> BaseEncoding.base32().encode(bytes(20));
            case FieldWriter.UUID_URN ->
                "<urn:uuid:" + new UUID(Longs.fromByteArray(bytes(8)), Longs.fromByteArray(bytes(8))) + ">";
            default -> plain(tag - FieldWriter.PLAIN);
        };
    }

    private String plain(int length) {
        in.skipBytes(length);
        return new String(value, in.getPosition() - length, length, UTF_8);
    }

    String requiredText() {
        return requireNonNull(text());
    }

    private byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        in.readBytes(bytes, 0, count);
        return bytes;
    }
}
