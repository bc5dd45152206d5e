package org.warcline.warc.url;

import com.google.common.base.CharMatcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Octets;

/** Makes URLs and record IDs, as crawlers and pages write them, fit to stand in RDF. */
public final class Iri {
    private static final Pattern ABSOLUTE = Pattern.compile("(?s)[A-Za-z][A-Za-z0-9+.-]*:.+");
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?![0-9A-Fa-f]{2})");

    private Iri() {}

    public static boolean isAbsolute(String text) {
        return ABSOLUTE.matcher(text).matches();
    }

    /** Percent-encodes what no IRI may hold. RDF readers drop a triple with such a character. */
    public static String of(String url) {
        String whole = url.indexOf('%') < 0 ? url : STRAY_PERCENT.matcher(url).replaceAll("%25");
        return Octets.escape(whole, c -> switch (c) {
            case '<', '>', '"', '{', '}', '|', '\\', '^', '`', 0x7f -> true;
            default -> c <= ' ';
        });
    }

    /** The same in ASCII and without a fragment, as a header or a path can hold it. */
    public static String toUri(String url) {
        return Octets.escape(
                Octets.encode(of(url.indexOf('#') < 0 ? url : url.substring(0, url.indexOf('#')))),
                c -> c > 0x7f || c == '[' || c == ']');
    }

    /** A record's own ID without its angle brackets, or one made from its place if it has none that will do. */
    public static String ofRecord(@Nullable String id, String submission, long ordinal) {
        String bare = id == null ? "" : CharMatcher.anyOf("<>").trimFrom(id);
        return isAbsolute(bare) ? of(bare) : "urn:sha256:" + submission + "#" + ordinal;
    }
}
