package org.warcline.index.cdx.store;

import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.warc.record.WarcDate;

/** The timestamps from those that begin with some digits to those that begin with others. Either may be none. */
public record TimestampRange(String from, String to) {
    public static final TimestampRange ALWAYS = new TimestampRange("", "");

    /** From the parameters from and to, which may be dates too. */
    public static TimestampRange parse(@Nullable String from, @Nullable String to) {
        return new TimestampRange(
                ParameterParser.timestampStart("from", from), ParameterParser.timestampStart("to", to));
    }

    public boolean contains(String timestamp) {
        return WarcDate.isWithin(timestamp, from, to);
    }
}
