package org.warcline.index.view.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.warcline.index.urls.ViewUrls;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.BaseUrl;
import org.warcline.warc.url.Iri;

/** Turns the links of one document into paths in the archive, at the time of that document's capture. */
public final class LinkRewriter {
    /** A long base URL makes every short link long. */
    private static final int MOST_CHARACTERS = 32_000_000;

    private static final CharMatcher BLANKS = CharMatcher.inRange('\0', ' ');
    private static final CharMatcher BREAKS = CharMatcher.anyOf("\t\n\r");
    private static final Pattern ARCHIVED = Pattern.compile("(?i)(?:https?|ftp)://");
    private static final Pattern CONTACT = Pattern.compile("(?i)(?:mailto|tel):");

    private final ViewUrls views;
    private final String url;
    private final Charset charset;
    private BaseUrl base;
    private long written;

    /** @param charset that of the document, in which browsers send the query of a link */
    public LinkRewriter(ViewUrls views, String url, Charset charset) {
        this.views = views;
        this.url = url;
        this.charset = charset.canEncode() && !charset.name().startsWith("UTF-") ? charset : UTF_8;
        this.base = new BaseUrl(url);
    }

    /** For a page's base element. */
    void setBase(String link) {
        absolute(link).map(BaseUrl::new).ifPresent(other -> base = other);
    }

    /** For what a reader follows. Empty if it can lead nowhere, as a script cannot. */
    Optional<String> toPage(String link) {
        String clean = clean(link);
        if (clean.startsWith("#") || CONTACT.matcher(clean).lookingAt()) {
            return Optional.of(clean);
        }
        String fragment = fragment(clean);
        return absolute(clean)
                .map(target -> !fragment.isEmpty() && target.equals(url)
                        ? fragment
                        : views.withinBlocks().page(target) + fragment);
    }

    /** For what a page loads by itself. */
    Optional<String> toContent(String link) {
        String clean = clean(link);
        if (clean.startsWith("#") || clean.regionMatches(true, 0, "data:", 0, 5)) {
            return Optional.of(link);
        }
        return clean.isEmpty()
                ? Optional.empty()
                : absolute(clean).map(target -> views.content(target) + fragment(clean));
    }

    /** The URL on the web, without its fragment. Empty unless a crawler could have fetched it. */
    Optional<String> absolute(String link) {
        String whole = clean(link).replaceFirst("(?s)#.*", "");
        int query = whole.contains("?") ? whole.indexOf('?') : whole.length();
        String target = base.resolve(whole.substring(0, query).replace('\\', '/')
                + Octets.escape(new String(whole.substring(query).getBytes(charset), ISO_8859_1), c -> c > 0x7f));
        written += target.length();
        if (written > MOST_CHARACTERS) {
            throw new PageTooLargeException("32 million characters of links");
        }
        return Optional.of(target).filter(found -> ARCHIVED.matcher(found).lookingAt());
    }

    private static String clean(String link) {
        return BREAKS.removeFrom(BLANKS.trimFrom(link));
    }

    private static String fragment(String link) {
        return link.contains("#") ? Iri.of(link.substring(link.indexOf('#'))) : "";
    }
}
