package org.warcline.warc.url;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says which page a record belongs to whose URI wraps that page's URL, as a crawler's screenshots, extracted texts and
 * videos do: {@code urn:view:https://example.org/}, {@code screenshot:https://example.org/},
 * {@code youtube-dl:00001:https://example.org/} or {@code metadata://example.org/}.
 */
public final class Companion {
    private static final Pattern WRAPPER =
            Pattern.compile("(?!https?:)[a-z][a-z0-9+.-]*+:(?:[\\w+.-]++:){0,3}(?=https?://)");
    private static final String METADATA = "metadata://";

    private Companion() {}

    /**
     * The URL key of the page, or null if the record is no companion.
     *
     * @param uri needed only to tell {@code metadata://}, which has its page's own key
     */
    public static @Nullable String pageKey(@Nullable String uri, String urlKey) {
        if (sharesKeyOfPage(uri)) {
            return urlKey;
        }
        String wrapper = wrapper(urlKey);
        if (wrapper == null) {
            return null;
        }
        // The query is in the form of a key already.
        int query = urlKey.indexOf('?') < 0 ? urlKey.length() : urlKey.indexOf('?');
        return UrlKey.of(urlKey.substring(wrapper.length(), query)) + urlKey.substring(query);
    }

    /** Whether a URI is of the one kind of companion that has the URL key of its page. */
    public static boolean sharesKeyOfPage(@Nullable String uri) {
        return uri != null && uri.regionMatches(true, 0, METADATA, 0, METADATA.length());
    }

    /** What comes before the page's URL in a key, such as {@code urn:view:}, or null if it wraps none. */
    public static @Nullable String wrapper(String urlKey) {
        Matcher wrapper = urlKey.contains("://") ? WRAPPER.matcher(urlKey) : null;
        return wrapper != null && wrapper.lookingAt() ? wrapper.group() : null;
    }
}
