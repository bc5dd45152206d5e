package org.warcline.platform.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.io.ByteSource;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.tika.parser.txt.CharsetDetector;
import org.apache.tika.parser.txt.CharsetMatch;
import org.apache.tika.utils.CharsetUtils;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Finds the charset of a text. Servers and pages often name a wrong one, so the bytes have the last word where they
 * can.
 */
public final class PageCharsetFinder {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private static final Set<String> LATIN = Set.of("ISO-8859-2", "windows-1250", "ISO-8859-9", "windows-1254");

    /** Labels that stand for a larger charset, as they do in browsers. */
    private static final Map<String, String> WIDER = Map.of(
            "US-ASCII",
            "windows-1252",
            "ISO-8859-1",
            "windows-1252",
            "ISO-8859-9",
            "windows-1254",
            "GB2312",
            "GB18030",
            "GBK",
            "GB18030",
            "Shift_JIS",
            "windows-31j",
            "Big5",
            "Big5-HKSCS",
            "TIS-620",
            "x-windows-874",
            "EUC-KR",
            "x-windows-949");

    private static final int BLOCK = 64 << 10;

    /** Fewer bytes of a Chinese, Japanese or Korean charset can be valid UTF-8 by chance. */
    private static final int SURELY_UTF_8 = 12;

    private PageCharsetFinder() {}

    /** @param isPage whether it is HTML, which may name its own charset */
    public static Charset of(ByteSource input, String contentType, boolean isPage) throws IOException {
        String mark = new String(input.slice(0, 4).read(), ISO_8859_1);
        if (mark.startsWith("\u00ef\u00bb\u00bf")) {
            return UTF_8;
        } else if (mark.equals("\u00ff\u00fe\0\0") || mark.equals("\0\0\u00fe\u00ff")) {
            return Charset.forName("UTF-32");
        } else if (mark.startsWith("\u00ff\u00fe") || mark.startsWith("\u00fe\u00ff")) {
            return StandardCharsets.UTF_16;
        }
        byte[] sample = firstNonAsciiBlock(input);
        if (Bytes.indexOf(sample, (byte) 0) >= 0
                && Ascii.toLowerCase(contentType).matches(".*charset=(utf-16|unicode|ucs-2).*")) {
            return IntStream.range(0, sample.length)
                                    .filter(i -> sample[i] == 0)
                                    .map(i -> i % 2 == 0 ? 1 : -1)
                                    .sum()
                            > 0
                    ? StandardCharsets.UTF_16BE
                    : StandardCharsets.UTF_16LE;
        }
        // The ISO 2022 charsets are all ASCII to the eye.
        boolean hasEscapes = Bytes.indexOf(sample, new byte[] {0x1b, '$'}) >= 0;
        long highBytes = highBytes(sample);
        boolean isUtf8 = highBytes == 0 || Utf8.isWellFormed(sample) || faults(sample, UTF_8) * 10 <= highBytes;
        if (isUtf8 && !hasEscapes && (highBytes == 0 || highBytes >= SURELY_UTF_8)) {
            return UTF_8;
        }
        Optional<Charset> label = DeclaredCharsets.of(input, contentType, isPage).stream()
                .filter(charset -> !isWide(charset) && faults(sample, charset) * 10 <= highBytes)
                // Western is what servers say when nobody has told them, and it decodes any bytes.
                .filter(charset -> !charset.equals(WESTERN) || (!isUtf8 && isLatin(sample)))
                .findFirst();
        if (isUtf8) {
            return hasEscapes
                    ? label.filter(charset -> charset.name().contains("2022"))
                            .or(() -> guess(sample))
                            .orElse(UTF_8)
                    : label.filter(charset ->
                                    charset.canEncode() && charset.newEncoder().maxBytesPerChar() > 1)
                            .orElse(UTF_8);
        }
        if (isLatin(sample)) {
            return label.orElseGet(() -> guessLatin(sample));
        }
        return label.or(() -> guess(sample)).orElse(WESTERN);
    }

    /** The text, without its byte order mark. */
    public static Reader reader(ByteSource input, Charset charset) throws IOException {
        PushbackReader text = new PushbackReader(new InputStreamReader(input.openStream(), charset));
        int first = text.read();
        if (first >= 0 && first != 0xfeff) {
            text.unread(first);
        }
        return text;
    }

    /**
     * A text may be plain ASCII for pages on end. The block is cut at a line, so that it ends with a whole character.
     */
    private static byte[] firstNonAsciiBlock(ByteSource input) throws IOException {
        try (InputStream in = input.openStream()) {
            byte[] block = new byte[0];
            byte[] more = in.readNBytes(BLOCK);
            while (isPlain(block) && more.length > 0) {
                block = more;
                more = in.readNBytes(BLOCK);
            }
            int end = Bytes.indexOf(more, (byte) '\n');
            return more.length == 0 ? block : Bytes.concat(block, Arrays.copyOf(more, end < 0 ? more.length : end));
        }
    }

    private static boolean isPlain(byte[] bytes) {
        for (byte b : bytes) {
            if (b <= 0 || b == 0x1b) {
                return false;
            }
        }
        return true;
    }

    static Charset widened(Charset charset) {
        return Charset.forName(WIDER.getOrDefault(charset.name(), charset.name()));
    }

    static Optional<Charset> forName(@Nullable String name) {
        try {
            return Optional.of(widened(CharsetUtils.forName(name)));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    private static boolean isWide(Charset charset) {
        return charset.name().startsWith("UTF-16");
    }

    private static long faults(byte[] sample, Charset charset) {
        return CharMatcher.is('\ufffd').countIn(new String(sample, charset));
    }

    private static long highBytes(byte[] sample) {
        int count = 0;
        for (byte b : sample) {
            count += b >>> 31;
        }
        return count;
    }

    /** In Latin scripts, most bytes beyond ASCII stand alone among others. */
    private static boolean isLatin(byte[] sample) {
        long inRuns = IntStream.range(1, sample.length)
                .filter(i -> sample[i] < 0 && sample[i - 1] < 0)
                .count();
        return inRuns * 5 < highBytes(sample) * 2;
    }

    private static Optional<Charset> guess(byte[] sample) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(sample, 0, sample.length);
        detector.dataEnd();
        return forName(detector.getDetectedCharset());
    }

    /** Mozilla's detector knows no Latin charset but the western one. ICU's tells them apart by their languages. */
    private static Charset guessLatin(byte[] sample) {
        CharsetDetector detector = new CharsetDetector();
        detector.enableInputFilter(true);
        CharsetMatch best = detector.setText(sample).detect();
        return best != null && LATIN.contains(best.getName()) && best.getConfidence() >= 25
                ? forName(best.getName()).orElse(WESTERN)
                : WESTERN;
    }
}
