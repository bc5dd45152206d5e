package org.warcline.index.cdx.store;

import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.warc.record.WarcDate;

/** A period, given by the leading digits of its first and last timestamps. An empty text leaves that end open. */
public record TimestampRange(String from, String to) {
    public static final TimestampRange ALWAYS = new TimestampRange("", "");

    /** From the parameters from and to, which may be dates too. */
    public static TimestampRange parse(@Nullable String from, @Nullable String to) {
        return new TimestampRange(
                ParameterParser.timestampStart("from", from), ParameterParser.timestampStart("to", to));
    }

    /** The same from a person, who must be told of digits that no time has. */
    public static TimestampRange parseTyped(@Nullable String from, @Nullable String to) {
        return new TimestampRange(
                ParameterParser.possibleTimestampStart("from", from), ParameterParser.possibleTimestampStart("to", to));
    }

    public boolean contains(String timestamp) {
        return WarcDate.isWithin(timestamp, from, to);
    }
}
