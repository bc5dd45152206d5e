package org.warcline.warc.url;

import java.util.List;

/** A URL, all that begin so if it ends in {@code *}, or a host with all below it if it begins with {@code *.}. */
public record UrlPattern(Kind kind, String key) {
    public enum Kind {
        EXACT,
        PREFIX,
        DOMAIN
    }

    public static UrlPattern of(String text) {
        String pattern = text.strip().replaceFirst("(?i)^https?://(?=\\*\\.)", "");
        if (pattern.startsWith("*.")) {
            return new UrlPattern(
                    Kind.DOMAIN, UrlKey.of("http://" + pattern.substring(2)).replaceFirst("\\).*", ""));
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
            case DOMAIN ->
                urlKey.startsWith(key)
                        && urlKey.length() > key.length()
                        && "),:".indexOf(urlKey.charAt(key.length())) >= 0;
        };
    }

    /** The key without its query, or a prefix without its last slash. */
    public String path() {
        return kind == Kind.PREFIX ? key.replaceFirst("/$", "") : key.replaceFirst("\\?.*", "");
    }

    private static List<String> parameters(String urlKey) {
        return urlKey.contains("?")
                ? List.of(urlKey.substring(urlKey.indexOf('?') + 1).split("&"))
                : List.of();
    }
}
