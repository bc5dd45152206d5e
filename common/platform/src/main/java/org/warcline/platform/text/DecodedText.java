package org.warcline.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The text of a file, without its byte order mark, and the encoding in which it was read. */
public record DecodedText(String text, Charset charset) {
    /** The bytes are not text in the encoding that was named or guessed. The message has no subject and no full stop. */
    public static final class EncodingException extends Exception {
        private static final long serialVersionUID = 1L;

        EncodingException(String problem) {
            super(problem);
        }
    }

    /** @param encoding the name of the encoding, or null to have it guessed */
    public static DecodedText of(byte[] bytes, @Nullable String encoding) throws EncodingException {
        String name = encoding != null ? encoding : EncodingGuess.of(bytes).name();
        try {
            Charset charset = Charset.forName(name);
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (text.indexOf('\0') >= 0) {
                throw new EncodingException("has zero bytes, as a workbook or text in another encoding has");
            }
            return new DecodedText(withoutMark(text), charset);
        } catch (CharacterCodingException e) {
            throw new EncodingException("is not text in the encoding " + name);
        } catch (IllegalArgumentException e) {
            throw new EncodingException("cannot be read as " + name + ", because that encoding is unknown");
        }
    }

    /** For a format whose standard prescribes UTF-8, so that there is nothing to guess. */
    public static String utf8(byte[] bytes) {
        return withoutMark(new String(bytes, UTF_8));
    }

    /** UTF-8 with a byte order mark, which leaves its reader nothing to guess. */
    public static byte[] markedUtf8(String text) {
        return ("\ufeff" + text).getBytes(UTF_8);
    }

    private static String withoutMark(String text) {
        return CharMatcher.is('\ufeff').trimLeadingFrom(text);
    }

    /** Whether it is Unicode or ASCII. A guess at any other encoding may be wrong. */
    public boolean isUnicode() {
        return charset.name().startsWith("UTF-") || charset.name().equals("US-ASCII");
    }
}
