package org.warcline.api.http;

import com.google.common.base.Ascii;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.warcline.warc.url.Iri;

/** Reads the URLs that people give for servers. */
public final class HttpUrl {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|::1|\\[::1]");

    private HttpUrl() {}

    /** By its spelling alone: a name that merely resolves to loopback may belong to anybody. */
    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    /** Empty unless it is HTTP or HTTPS, with a host and no password. */
    public static Optional<URI> of(String text) {
        try {
            URI url = new URI(Iri.toUri(text.strip()).replaceFirst("^(\\w+://)%5B([^/]*)%5D", "$1[$2]"));
            return Optional.of(url)
                    .filter(any -> url.getHost() != null
                            && url.getRawUserInfo() == null
                            && text.strip().matches("(?is)https?://.*"));
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    /** One that paths are added to. It has no query, and loses a slash at its end. */
    public static Optional<URI> base(String text) {
        return of(text.replaceFirst("/+$", "")).filter(url -> url.getRawQuery() == null && !text.contains("#"));
    }

    /** As logs and receipts may have it: a query can hold a signature. */
    public static String shown(Object url) {
        return Ascii.truncate(url.toString().replaceFirst("(?s)\\?.*", "").replaceFirst("//[^/]*@", "//"), 2000, "...");
    }
}
