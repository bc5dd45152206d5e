package org.warcline.warc.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Moves between text and strings that hold one character for each byte. */
public final class Octets {
    private Octets() {}

    /** The UTF-8 bytes of a text. */
    public static String encode(String text) {
        return isAscii(text) ? text : new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    /** Reads bytes as UTF-8. If they are not, the high ones are percent-encoded instead of being lost. */
    public static String decode(String octets) {
        return isAscii(octets) ? octets : utf8(octets).orElseGet(() -> escape(octets, c -> c > 0x7f));
    }

    public static Optional<String> utf8(String octets) {
        try {
            return Optional.of(UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(octets.getBytes(ISO_8859_1)))
                    .toString());
        } catch (CharacterCodingException other) {
            return Optional.empty();
        }
    }

    /** Percent-encodes the chosen characters, which must be below 256. */
    public static String escape(String text, IntPredicate chosen) {
        int first = 0;
        while (first < text.length() && !chosen.test(text.charAt(first))) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        StringBuilder escaped = new StringBuilder(text.length() + 16).append(text, 0, first);
        for (int i = first; i < text.length(); i++) {
            char c = text.charAt(i);
            if (chosen.test(c)) {
                escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    /** Makes a text fit in one field of a line whose fields are parted by spaces. */
    public static String escapeBlanks(String text) {
        return escape(text, c -> c <= ' ' || c == 0x7f);
    }

    /** Undoes one round of percent-encoding. A broken escape stays as it is. */
    public static String unescape(String octets) {
        if (octets.indexOf('%') < 0) {
            return octets;
        }
        StringBuilder plain = new StringBuilder(octets.length());
        for (int i = 0; i < octets.length(); i++) {
            if (isEscape(octets, i)) {
                plain.append((char) HexFormat.fromHexDigits(octets, i + 1, i + 3));
                i += 2;
            } else {
                plain.append(octets.charAt(i));
            }
        }
        return plain.toString();
    }

    /** Undoes percent-encoding until none is left, in one pass. */
    public static String unescapeFully(String octets) {
        if (octets.indexOf('%') < 0) {
            return octets;
        }
        StringBuilder plain = new StringBuilder(octets.length());
        for (int i = 0; i < octets.length(); i++) {
            plain.append(octets.charAt(i));
            for (int at; (at = plain.length() - 3) >= 0 && isEscape(plain, at); ) {
                plain.setCharAt(at, (char) HexFormat.fromHexDigits(plain, at + 1, at + 3));
                plain.setLength(at + 1);
            }
        }
        return plain.toString();
    }

    private static boolean isEscape(CharSequence text, int at) {
        return text.charAt(at) == '%'
                && at + 2 < text.length()
                && HexFormat.isHexDigit(text.charAt(at + 1))
                && HexFormat.isHexDigit(text.charAt(at + 2));
    }

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7f) {
                return false;
            }
        }
        return true;
    }
}
