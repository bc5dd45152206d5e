package org.warcline.api.http;

import com.google.common.base.Ascii;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import org.warcline.warc.url.Iri;

/** Reads the URLs that people give for servers. */
public final class HttpUrl {
    private HttpUrl() {}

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
