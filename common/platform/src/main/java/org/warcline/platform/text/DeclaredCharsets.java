package org.warcline.platform.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;

/** The charsets that a text is said to have, by the labels and the scan for meta elements that browsers use. */
final class DeclaredCharsets {
    /** Browsers look at 1,024 bytes first, but begin again if they meet a declaration later. */
    private static final int SCANNED = 256 << 10;

    private static final Pattern XML = Pattern.compile("\\s*<\\?xml[^<>]*\\sencoding\\s*=\\s*[\"']([\\w.:-]+)");
    private static final Pattern RAW_TEXT =
            Pattern.compile("(?is)<!--.*?(?:-->|\\z)|<(script|style|textarea)\\b.*?(?:</\\1|\\z)");

    private DeclaredCharsets() {}

    /** The server's word comes first, then a page's meta element, then its XML declaration. */
    static List<Charset> of(ByteSource input, String contentType, boolean isPage) throws IOException {
        List<Optional<Charset>> declared =
                new ArrayList<>(List.of(detect(contentType, "").or(() -> ofOtherLabel(contentType))));
        if (isPage) {
            String start = new String(input.slice(0, SCANNED).read(), ISO_8859_1);
            declared.add(detect("", RAW_TEXT.matcher(start).replaceAll("")));
            Matcher xml = XML.matcher(start);
            declared.add(xml.lookingAt() ? named(xml.group(1)) : Optional.empty());
        }
        return declared.stream().flatMap(Optional::stream).toList();
    }

    private static Optional<Charset> named(String label) throws IOException {
        return detect("text/plain; charset=" + label, "");
    }

    private static Optional<Charset> detect(String contentType, String page) throws IOException {
        Metadata metadata = new Metadata();
        metadata.set(Metadata.CONTENT_TYPE, contentType);
        StandardHtmlEncodingDetector detector = new StandardHtmlEncodingDetector();
        detector.setMarkLimit(SCANNED);
        // The others are the standard's two stand-ins, which decode no real text.
        return Optional.ofNullable(detector.detect(new ByteArrayInputStream(page.getBytes(ISO_8859_1)), metadata))
                .filter(charset -> Charset.isSupported(charset.name()))
                .map(PageCharsetFinder::widened);
    }

    /** A browser would guess, where the server has named a charset that only Java knows. */
    private static Optional<Charset> ofOtherLabel(String contentType) {
        int label = contentType.indexOf("charset=");
        return label < 0
                ? Optional.empty()
                : PageCharsetFinder.forName(contentType.substring(label + "charset=".length()));
    }
}
