package org.warcline.platform.http;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;

/**
 * The body of a block, an unblock or an erase.
 *
 * @param confirmed without it, an erase only looks
 */
public record TakedownRequest(
        String url, @Nullable String from, @Nullable String to, String reason, String by, boolean confirmed) {
    public static TakedownRequest of(HttpRequest<?> request) throws IOException {
        return Replies.read(
                request,
                TakedownRequest.class,
                "Send a JSON object with the texts url, reason and by, and perhaps from and to.");
    }

    public Takedown toTakedown(String action) {
        Parameters given = new Parameters(Maps.transformValues(
                Map.of(
                        "url",
                        url,
                        "reason",
                        reason,
                        "by",
                        by,
                        "from",
                        Strings.nullToEmpty(from),
                        "to",
                        Strings.nullToEmpty(to)),
                text -> List.of(text.strip())));
        // A block must stay liftable, whatever was accepted when it was made.
        if (!action.equals(Takedown.UNBLOCK)) {
            Parameters.pattern("url", url);
        }
        // With its scheme, the pattern means the same to a replica or a mirror of the first release.
        Takedown takedown = new Takedown(
                action,
                TypedUrl.complete(given.required("url")),
                given.timestampStart("from"),
                given.timestampStart("to"),
                given.required("reason"),
                given.required("by"),
                null,
                null);
        if (!WarcDate.isWithin(takedown.from(), "", takedown.to())) {
            throw Parameters.wrong("from", "is after the end of the period");
        }
        return takedown;
    }
}
