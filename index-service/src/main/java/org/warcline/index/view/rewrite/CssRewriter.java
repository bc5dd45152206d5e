package org.warcline.index.view.rewrite;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the URLs in CSS. It reads only tokens, so that old hacks and unknown rules stay as they are. */
public final class CssRewriter {
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?";
    private static final Pattern TOKEN = Pattern.compile("(?is)(?<skipped>/\\*.*?(?:\\*/|\\z)|\\\\.|@namespace[^;{]*+)"
            + "|(?<![\\w-])url\\(\\s*+(?<url>" + STRING + "|(?:[^()\"'\\\\]++|\\\\.)*+)\\s*+\\)"
            + "|(?<string>" + STRING + ")"
            + "|(?<opensUrls>@import|image-set\\()|[();{}]");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:(\\p{XDigit}{1,6})\\s?|\\r?\\n|(.))");
    private static final Pattern CHARSET = Pattern.compile("@charset \"([\\w.:-]{1,40})\";");

    private CssRewriter() {}

    /** The charset that a style sheet names at its start. */
    public static Optional<String> declaredCharset(String start) {
        Matcher rule = CHARSET.matcher(start);
        return rule.lookingAt() ? Optional.of(rule.group(1)) : Optional.empty();
    }

    public static String rewrite(String css, LinkRewriter links) {
        StringBuilder out = new StringBuilder(css.length());
        Matcher token = TOKEN.matcher(css);
        // A bare string is a URL only directly within an @import or an image-set, which is at depth 1.
        int depth = 0;
        int copied = 0;
        while (token.find()) {
            String url = token.group("url") != null ? token.group("url") : depth == 1 ? token.group("string") : null;
            if (url != null) {
                out.append(css, copied, token.start()).append(rewritten(token.group(), valueOf(url), links));
                copied = token.end();
            } else if (token.group("opensUrls") != null) {
                depth = 1;
            } else if (depth > 0 && token.group("skipped") == null && token.group("string") == null) {
                depth = switch (token.group()) {
                    case "(" -> depth + 1;
                    case ")" -> depth - 1;
                    default -> 0;
                };
            }
        }
        return out.append(css, copied, css.length()).toString();
    }

    private static String rewritten(String token, String url, LinkRewriter links) {
        return links.toContent(url)
                .map(path -> path.startsWith("/") ? "url(\"" + path + "\")" : token)
                .orElse("url()");
    }

    private static String valueOf(String token) {
        String bare = token.matches("(?s)[\"'].+") ? token.substring(1, token.length() - 1) : token;
        return ESCAPE.matcher(bare)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? Strings.nullToEmpty(escape.group(2))
                                : Character.toString(
                                        Math.min(Integer.parseInt(escape.group(1), 16), Character.MAX_CODE_POINT))));
    }
}
