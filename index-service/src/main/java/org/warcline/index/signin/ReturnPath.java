package org.warcline.index.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Where a browser goes after signing in. */
final class ReturnPath {
    private ReturnPath() {}

    /** The first page, unless the text is a path of this site. Otherwise a link to the sign-in page could lead anywhere. */
    static String of(@Nullable String asked) {
        return asked != null && asked.matches("/(?![/\\\\]|log(in|out))[!-~]{0,2000}") ? asked : "/";
    }

    static String signInFor(String path) {
        return "/login?next=" + URLEncoder.encode(of(path), UTF_8);
    }
}
