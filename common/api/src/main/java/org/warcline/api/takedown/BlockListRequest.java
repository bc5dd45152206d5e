package org.warcline.api.takedown;

import com.google.common.base.Strings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.takedown.Takedown;

/** The body of a request to block many URL patterns for one reason. */
public record BlockListRequest(
        List<String> urls,
        @Nullable String from,
        @Nullable String to,
        String reason,
        String by,
        @Nullable String embargo,
        @Nullable String expires,
        @Nullable List<String> except,
        @Nullable String notice) {
    /** Each is a log entry of its own, and on S3 so many take a minute or two. */
    public static final int MOST_URLS = 500;

    public static final String ADVICE =
            "Send a JSON object with the list urls, the texts reason and by, and perhaps from, to, embargo, expires, except and notice.";

    /** With all that a request for one block has, but its URL. */
    public static BlockListRequest of(List<String> urls, TakedownRequest each) {
        return new BlockListRequest(
                urls,
                each.from(),
                each.to(),
                each.reason(),
                each.by(),
                each.embargo(),
                each.expires(),
                each.except(),
                each.notice());
    }

    /** Refuses the whole list if any pattern is wrong. */
    public List<Takedown> toTakedowns() {
        if (urls.isEmpty() || urls.size() > MOST_URLS) {
            throw new InvalidParameterException("urls", "must have from 1 to " + MOST_URLS + " patterns");
        }
        for (int i = 0; i < urls.size(); i++) {
            String name = "urls[" + i + "]";
            ParameterParser.pattern(
                    name,
                    ParameterParser.required(
                            name, Strings.nullToEmpty(urls.get(i)).strip()));
        }
        return toRequests().stream()
                .map(request -> request.toTakedown(Takedown.BLOCK))
                .toList();
    }

    public List<TakedownRequest> toRequests() {
        return urls.stream()
                .map(url ->
                        new TakedownRequest(url, from, to, reason, by, true, null, embargo, expires, except, notice))
                .toList();
    }
}
