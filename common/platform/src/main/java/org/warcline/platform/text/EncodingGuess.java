package org.warcline.platform.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.txt.CharsetDetector;
import org.apache.tika.parser.txt.Icu4jEncodingDetector;
import org.apache.tika.parser.txt.UniversalEncodingDetector;

/**
 * Asks Tika for the encoding of a text. Neither of its two detectors is good enough alone on short files: ICU's confuses
 * the code pages, and Mozilla's takes UTF-8 with a single accent for Thai. So ICU's may name only UTF-8.
 */
final class EncodingGuess {
    private static final List<String> ALL_BUT_UTF_8 = Stream.concat(
                    Stream.of(CharsetDetector.getAllDetectableCharsets()),
                    Stream.of(
                            "windows-1250",
                            "windows-1252",
                            "windows-1253",
                            "windows-1254",
                            "windows-1255",
                            "IBM420",
                            "IBM424"))
            .filter(name -> !name.equals(UTF_8.name()))
            .toList();

    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** Three letters in a row that are not Latin, or a whole word of two. */
    private static final Pattern OTHER_SCRIPT =
            Pattern.compile("[\\p{L}&&\\P{IsLatin}]{3}|(?<!\\p{L})[\\p{L}&&\\P{IsLatin}]{2}(?!\\p{L})");

    private EncodingGuess() {}

    static Charset of(byte[] text) {
        // Neither knows UTF-16 without a mark. YAML's rule does: such a file begins with an ASCII character.
        int zero = Bytes.indexOf(text, (byte) 0);
        if (zero == 0 || zero == 1) {
            return zero == 0 ? UTF_16BE : UTF_16LE;
        }
        Charset guess = detect(text);
        // The detector takes a short "Größe" for Greek, and Western sheets have always been read rightly.
        return guess.name().startsWith("UTF-")
                        || OTHER_SCRIPT.matcher(new String(text, guess)).find()
                ? guess
                : WESTERN;
    }

    private static Charset detect(byte[] text) {
        // An accent in the very last byte would pass for UTF-8 that was cut short.
        byte[] bytes = Bytes.concat(text, new byte[] {'\n'});
        // The only accent may be on the last line, so both detectors read to the end.
        Icu4jEncodingDetector icu = new Icu4jEncodingDetector();
        icu.setIgnoreCharsets(ALL_BUT_UTF_8);
        icu.setMarkLimit(bytes.length + 1);
        UniversalEncodingDetector mozilla = new UniversalEncodingDetector();
        mozilla.setMarkLimit(bytes.length + 1);
        // Without this hint Tika prefers ISO-8859-1, which lacks curly quotes and the euro sign.
        Metadata hint = new Metadata();
        hint.set(Metadata.CONTENT_TYPE, "text/plain; charset=windows-1252");
        try {
            return requireNonNullElse(
                    new CompositeEncodingDetector(List.of(icu, mozilla)).detect(new ByteArrayInputStream(bytes), hint),
                    UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
