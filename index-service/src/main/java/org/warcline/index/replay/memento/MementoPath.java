package org.warcline.index.replay.memento;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.TypedUrl;

/**
 * What follows {@code /web/collection/}. It is taken from the raw request, because the URL in it must keep its
 * slashes, escapes and query.
 *
 * @param timestamp 4 to 14 digits, for a memento
 * @param passesBlocks whether a curator asks for it even if it is blocked
 */
public record MementoPath(Kind kind, String timestamp, int numberInSecond, String url, boolean passesBlocks) {
    private static final Pattern FORM =
            Pattern.compile("(?s)/web/[^/]+/(?:(timemap/link/)|(\\d{4,17})(?:~([1-9]\\d{0,5}))?(?:id_|(bl_))?/)?(.*)");

    private static final Pattern START = Pattern.compile("(?i)(?:[a-z][a-z0-9+.-]*(?::|%3A)/*)?[^/]*");

    public enum Kind {
        TIMEGATE,
        TIMEMAP,
        MEMENTO
    }

    static MementoPath of(URI request) {
        Matcher form = FORM.matcher(request.getRawPath());
        if (!form.matches() || form.group(5).isEmpty()) {
            throw new HttpStatusException(
                    HttpStatus.BAD_REQUEST, "The path must end in a URL, as /web/default/http://example.org/ does.");
        }
        return new MementoPath(
                form.group(1) != null ? Kind.TIMEMAP : form.group(2) != null ? Kind.MEMENTO : Kind.TIMEGATE,
                Ascii.truncate(requireNonNullElse(form.group(2), ""), 14, ""),
                form.group(3) == null ? 1 : Integer.parseInt(form.group(3)),
                urlIn(request, form.group(5)),
                form.group(4) != null);
    }

    /** @param rest the end of the request's raw path, where the URL begins */
    public static String urlIn(URI request, String rest) {
        return TypedUrl.complete(url(rest)) + (request.getRawQuery() == null ? "" : "?" + request.getRawQuery());
    }

    /** The server escapes colons and brackets in a path. Up to the end of the host, they must be themselves again. */
    private static String url(String path) {
        Matcher start = START.matcher(path);
        return start.lookingAt() ? Octets.decode(Octets.unescape(start.group())) + path.substring(start.end()) : path;
    }
}
