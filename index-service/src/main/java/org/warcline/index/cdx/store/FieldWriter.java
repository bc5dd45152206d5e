package org.warcline.index.cdx.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.BaseEncoding;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Digest;

/**
 * Writes the fields of a binary value. Digests and record IDs are random, so no compression shortens them. Those in
 * their usual spelling are therefore stored as the bytes that they stand for.
 */
final class FieldWriter {
    static final int ABSENT = 0;
    static final int UUID_URN = 1;
    static final int SHA_256 = 2;
    static final int SHA_1 = 3;

    /** Any other text has this tag plus its length. */
    static final int PLAIN = 4;

    private static final CharMatcher BASE32 =
            CharMatcher.inRange('A', 'Z').or(CharMatcher.inRange('2', '7')).precomputed();
    private static final Pattern URN = Pattern.compile("<urn:uuid:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}>");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream(160);

    FieldWriter tag(int tag) {
        out.write(tag);
        return this;
    }

    /** Seven bits to a byte, the lowest first, as {@link ByteArrayDataInput} reads them. */
    FieldWriter number(long number) {
        long rest = Math.max(0, number);
        for (; rest >= 0x80; rest >>>= 7) {
            out.write((int) (rest | 0x80));
        }
        return tag((int) rest);
    }

    FieldWriter optionalNumber(@Nullable Number number) {
        return number(number == null ? 0 : number.longValue() + 1);
    }

    FieldWriter bytes(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    FieldWriter text(@Nullable String text) {
        if (text == null) {
            return tag(ABSENT);
        }
        if (Digest.isSha256InHex(text)) {
            return tag(SHA_256).bytes(HexFormat.of().parseHex(text));
        }
        if (text.length() == 32 && BASE32.matchesAllOf(text)) {
            return tag(SHA_1).bytes(BaseEncoding.base32().decode(text));
        }
        if (text.length() == 47 && URN.matcher(text).matches()) {
            return tag(UUID_URN)
                    .bytes(HexFormat.of().parseHex(text.substring(10, 46).replace("-", "")));
        }
        byte[] plain = text.getBytes(UTF_8);
        return number((long) PLAIN + plain.length).bytes(plain);
    }

    byte[] toArray() {
        return out.toByteArray();
    }
}
