package org.warcline.api.takedown;

import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;

/**
 * The body of a block, an unblock or an erase.
 *
 * @param confirmed without it, an erase only previews
 */
public record TakedownRequest(
        String url, @Nullable String from, @Nullable String to, String reason, String by, boolean confirmed) {

    public static final String ADVICE =
            "Send a JSON object with the texts url, reason and by, and perhaps from and to.";

    public Takedown toTakedown(String action) {
        // A block must stay liftable, whatever was accepted when it was made.
        if (!action.equals(Takedown.UNBLOCK)) {
            ParameterParser.pattern("url", url);
        }
        // With its scheme, the pattern means the same to a replica or a mirror of the first release.
        Takedown takedown = new Takedown(
                action,
                TypedUrl.complete(ParameterParser.required("url", url.strip())),
                ParameterParser.possibleTimestampStart(
                        "from", Strings.nullToEmpty(from).strip()),
                ParameterParser.possibleTimestampStart(
                        "to", Strings.nullToEmpty(to).strip()),
                ParameterParser.required("reason", reason.strip()),
                ParameterParser.required("by", by.strip()),
                null,
                null);
        if (!WarcDate.isWithin(takedown.from(), "", takedown.to())) {
            throw new InvalidParameterException("from", "is after the end of the period");
        }
        return takedown;
    }
}
