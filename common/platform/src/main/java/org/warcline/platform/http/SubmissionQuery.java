package org.warcline.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.QueryValue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.link.Link;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.submission.SubmissionList;
import org.warcline.archive.status.ReceiptListing;

/**
 * Chooses a page of submissions. With none of these, the whole list is given.
 *
 * @param limit the most submissions to give, which is 100 unless it is set, and at most 1,000
 * @param cursor the ID of the submission after which the page begins
 * @param name only the submissions that came under this name
 * @param state only those in this state: accepted, archived, deriving, redacted or done
 */
@Introspected
public record SubmissionQuery(
        @QueryValue @Min(1) @Max(LARGEST_PAGE) @Nullable Integer limit,
        @QueryValue @Nullable String cursor,
        @QueryValue @Nullable String name,
        @QueryValue @Nullable String state) {
    public static final int LARGEST_PAGE = 1000;

    private static final int USUAL_PAGE = 100;
    public static final List<String> STATES = List.of("accepted", "archived", "deriving", "redacted", "done");

    public boolean asksForPage() {
        return limit != null || cursor != null || name != null || state != null;
    }

    /** Refuses a query that is wrong in itself. */
    public int pageSize() {
        if (state != null && !STATES.contains(state)) {
            throw new InvalidParameterException("state", "must be one of " + String.join(", ", STATES));
        }
        return requireNonNullElse(limit, USUAL_PAGE);
    }

    public static InvalidParameterException unknownCursor() {
        return new InvalidParameterException("cursor", "must be the ID of a submission in this collection");
    }

    /** @param next the cursor of the next page, if there is one */
    public MutableHttpResponse<List<Object>> reply(ReceiptListing page, @Nullable String next) {
        MutableHttpResponse<List<Object>> reply = HttpResponse.ok(SubmissionList.elements(page));
        if (next == null) {
            return reply;
        }
        String query = "?limit=" + pageSize() + "&cursor=" + next
                + (name == null ? "" : "&name=" + URLEncoder.encode(name, UTF_8))
                + (state == null ? "" : "&state=" + state);
        return reply.header(HttpHeaders.LINK, Link.header(List.of(Link.of("next", query))));
    }
}
