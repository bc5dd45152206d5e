package org.warcline.warc.url;

import java.util.List;

/** A URL, all that begin so if it ends in {@code *}, or a host with all below it if it begins with {@code *.}. */
public record UrlPattern(Kind kind, String key) {
    public enum Kind {
        EXACT,
        PREFIX,
        DOMAIN
    }

    /**
     * Reads a pattern that a person gives.
     *
     * @throws IllegalArgumentException if it would match other URLs than it seems to. The message follows its name
     */
    @SuppressWarnings("OrphanedFormatString") // %2A is an escape in a URL.
    public static UrlPattern parse(String text) {
        String pattern = text.strip().replaceFirst("(?i)^https?://(?=\\*\\.)", "");
        if (!pattern.matches(pattern.startsWith("*.") ? "\\*\\.[^/*]+/?\\*?" : "[^*]*\\*?")) {
            throw new IllegalArgumentException(
                    "can have * only at its end, or as in *.example.org with no path. Write %2A for a * that is part of the URL");
        }
        return of(pattern);
    }

    /** Makes a pattern of any text, so that none in a log can make that unreadable. */
    public static UrlPattern of(String text) {
        String pattern = TypedUrl.complete(text).strip().replaceFirst("(?i)^https?://(?=\\*\\.)", "");
        if (pattern.startsWith("*.")) {
            return new UrlPattern(
                    Kind.DOMAIN,
                    UrlKey.of("http://" + pattern.substring(2).replaceFirst(":443(?=/|$)", ""))
                            .replaceFirst("\\).*", ""));
        }
        if (pattern.endsWith("*")) {
            return new UrlPattern(
                    Kind.PREFIX, pattern.equals("*") ? "" : UrlKey.prefix(pattern.substring(0, pattern.length() - 1)));
        }
        return new UrlPattern(Kind.EXACT, UrlKey.of(pattern));
    }

    /** A folder's own page counts as below it, and the answer to a POST as a capture of its URL. */
    public boolean matches(String urlKey) {
        return switch (kind) {
            case EXACT ->
                urlKey.equals(key)
                        || (urlKey.contains("__wb_method=")
                                && urlKey.startsWith(path() + "?")
                                && parameters(urlKey).containsAll(parameters(key)));
            case PREFIX -> urlKey.startsWith(key) || (key.endsWith("/") && (urlKey + "?").startsWith(path() + "?"));
            case DOMAIN -> isInDomain(urlKey);
        };
    }

    /** With no port in the pattern, any will do. */
    private boolean isInDomain(String urlKey) {
        String host = path();
        return urlKey.startsWith(host)
                && urlKey.length() > host.length()
                && "),:".indexOf(urlKey.charAt(host.length())) >= 0
                && (host.length() == key.length()
                        || urlKey.startsWith(
                                key.substring(host.length()), urlKey.indexOf(')') - (key.length() - host.length())));
    }

    /** The key without its query, a prefix without its last slash, or a domain without its port. */
    public String path() {
        return switch (kind) {
            case EXACT -> key.indexOf('?') < 0 ? key : key.substring(0, key.indexOf('?'));
            case PREFIX -> key.endsWith("/") ? key.substring(0, key.length() - 1) : key;
            case DOMAIN -> key.indexOf(':') < 0 ? key : key.substring(0, key.indexOf(':'));
        };
    }

    private static List<String> parameters(String urlKey) {
        return urlKey.contains("?")
                ? List.of(urlKey.substring(urlKey.indexOf('?') + 1).split("&"))
                : List.of();
    }
}
