package org.warcline.api.takedown;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.takedown.BlockTerms;
import org.warcline.archive.takedown.Embargo;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;

/**
 * The body of a block, an unblock or an erase.
 *
 * @param by a note on who orders it. It is recorded beside the authenticated name
 * @param confirmed without it, an erase only previews
 * @param id for an unblock, the block to lift, in place of a URL
 * @param embargo for a block, like the three after it
 */
public record TakedownRequest(
        @Nullable String url,
        @Nullable String from,
        @Nullable String to,
        String reason,
        String by,
        boolean confirmed,
        @Nullable Long id,
        @Nullable String embargo,
        @Nullable String expires,
        @Nullable List<String> except,
        @Nullable String notice) {
    public static final String ADVICE =
            "Send a JSON object with the texts url, reason and by, and perhaps from and to. A block may also have"
                    + " embargo, expires, notice and the list except. An unblock may have the number id in place of url.";

    private static final int LONGEST_NOTICE = 1000;

    public TakedownRequest(
            String url, @Nullable String from, @Nullable String to, String reason, String by, boolean confirmed) {
        this(url, from, to, reason, by, confirmed, null, null, null, null, null);
    }

    public Takedown toTakedown(String action) {
        BlockTerms terms = terms();
        if (terms != null && !action.equals(Takedown.BLOCK)) {
            throw new InvalidParameterException(
                    "embargo",
                    "is only for a block, and so are expires, except and notice. Lift such a block by its id");
        }
        if (id != null && (!action.equals(Takedown.UNBLOCK) || url != null || from != null || to != null)) {
            throw new InvalidParameterException("id", "is only for an unblock that has no URL and no period");
        }
        String pattern = id != null
                ? "*"
                : ParameterParser.required("url", Strings.nullToEmpty(url).strip());
        // A block must stay liftable, whatever was accepted when it was made.
        boolean isNew = !action.equals(Takedown.UNBLOCK);
        if (isNew) {
            ParameterParser.pattern("url", pattern);
        }
        // With its scheme, the pattern means the same to a replica or a mirror of the first release.
        Takedown takedown = new Takedown(
                action,
                TypedUrl.complete(pattern),
                start("from", from, isNew),
                start("to", to, isNew),
                ParameterParser.required("reason", reason.strip()),
                ParameterParser.required("by", by.strip()),
                null,
                null);
        if (!WarcDate.isWithin(takedown.from(), "", takedown.to())) {
            throw new InvalidParameterException("from", "is after the end of the period");
        }
        return takedown.with(terms);
    }

    private static String start(String name, @Nullable String typed, boolean mustExist) {
        String text = Strings.nullToEmpty(typed).strip();
        return mustExist
                ? ParameterParser.possibleTimestampStart(name, text)
                : ParameterParser.timestampStart(name, text);
    }

    private @Nullable BlockTerms terms() {
        List<String> points = except == null || except.isEmpty()
                ? null
                : except.stream()
                        .map(point -> Ascii.toLowerCase(
                                        Strings.nullToEmpty(point).strip())
                                .replace('_', '-'))
                        .distinct()
                        .sorted()
                        .toList();
        if (embargo == null && expires == null && points == null && notice == null) {
            return null;
        }
        return new BlockTerms(
                embargo == null
                        ? null
                        : ParameterParser.valid("embargo", Embargo.parse(embargo), Embargo.FORM)
                                .toString(),
                expires == null
                        ? null
                        : ParameterParser.time("expires", expires.strip()).toString(),
                points,
                notice == null
                        ? null
                        : ParameterParser.valid(
                                "notice",
                                Optional.of(notice.strip())
                                        .filter(text -> !text.isEmpty() && text.length() <= LONGEST_NOTICE),
                                "a text of up to 1,000 characters"));
    }
}
