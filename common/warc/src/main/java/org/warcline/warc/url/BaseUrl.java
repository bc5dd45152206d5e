package org.warcline.warc.url;

import java.net.MalformedURLException;
import java.net.URL;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Resolves links as browsers do, however invalid they are. */
public final class BaseUrl {
    private static final Pattern ABOVE_ROOT = Pattern.compile("^(\\w+://[^/?]*)(?:/\\.\\.?(?=/))+");
    private final @Nullable URL base;

    public BaseUrl(String url) {
        this.base = parse(null, url);
    }

    /** Empty if the link cannot be made absolute. */
    public String resolve(String link) {
        // Java's URL follows an older standard for a bare query, and for steps above the root.
        URL url = parse(base, base != null && link.startsWith("?") ? base.getPath() + link : link);
        if (url == null) {
            return Iri.isAbsolute(link) ? link : "";
        }
        return url.getPath().startsWith("/.")
                ? ABOVE_ROOT.matcher(url.toString()).replaceFirst("$1")
                : url.toString();
    }

    private static @Nullable URL parse(@Nullable URL base, String link) {
        try {
            return new URL(base, link);
        } catch (MalformedURLException | IllegalArgumentException unknownScheme) {
            return null;
        }
    }
}
