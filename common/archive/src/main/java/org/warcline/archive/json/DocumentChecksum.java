package org.warcline.archive.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The last field of a stored document: the CRC-32C of all bytes before that field's comma. Most changes of one bit leave
 * JSON readable, and would otherwise give a wrong value without a warning.
 */
final class DocumentChecksum {
    private static final Pattern FIELD = Pattern.compile(",\n  \"crc32c\" : \"(........)\"\n}\n", Pattern.DOTALL);
    private static final int LENGTH = field(new byte[0], 0).length();

    private DocumentChecksum() {}

    /** @param object an indented JSON object with at least one field */
    static byte[] add(String object) {
        String fields = object.substring(0, object.lastIndexOf('}')).stripTrailing();
        byte[] bytes = fields.getBytes(UTF_8);
        return Bytes.concat(bytes, field(bytes, bytes.length).getBytes(UTF_8));
    }

    /** Documents of earlier releases have none. */
    static boolean isIn(byte[] document) {
        return document.length > LENGTH && FIELD.matcher(end(document)).matches();
    }

    static boolean contradicts(byte[] document) {
        if (document.length <= LENGTH) {
            return false;
        }
        String found = end(document);
        String expected = field(document, document.length - LENGTH);
        long differences = IntStream.range(0, LENGTH)
                .filter(i -> found.charAt(i) != expected.charAt(i))
                .count();
        // With one difference, it is the field's own name or punctuation that has changed.
        return differences == 1 || (differences > 1 && isIn(document));
    }

    private static String end(byte[] document) {
        return new String(document, document.length - LENGTH, LENGTH, ISO_8859_1);
    }

    private static String field(byte[] bytes, int length) {
        int crc = Hashing.crc32c().hashBytes(bytes, 0, length).asInt();
        return ",\n  \"crc32c\" : \"" + HexFormat.of().toHexDigits(crc) + "\"\n}\n";
    }
}
