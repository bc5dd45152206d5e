package org.warcline.index.view;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.index.replay.memento.MementoPath;

/**
 * What follows {@code /view/collection/}.
 *
 * @param timestamp 4 to 14 digits
 * @param passesBlocks whether a curator asks for it even if it is blocked
 * @param isContent whether the frame asks, and so no banner is wanted
 */
record ViewPath(String timestamp, int numberInSecond, boolean passesBlocks, boolean isContent, String url) {
    private static final Pattern FORM =
            Pattern.compile("(?s)/view/[^/]+/(?:(\\d{4,17})(?:~([1-9]\\d{0,5}))?(bl_)?(mp_)?/)?+(.+)");
    private static final String LATEST = "9999";

    static ViewPath of(URI request) {
        Matcher form = FORM.matcher(request.getRawPath());
        if (!form.matches()) {
            throw new HttpStatusException(
                    HttpStatus.BAD_REQUEST,
                    "The path must end in a URL, as /view/default/2024/http://example.org/ does.");
        }
        return new ViewPath(
                Ascii.truncate(requireNonNullElse(form.group(1), LATEST), 14, ""),
                form.group(2) == null ? 1 : Integer.parseInt(form.group(2)),
                form.group(3) != null,
                form.group(4) != null,
                MementoPath.urlIn(request, form.group(5)));
    }
}
