package org.warcline.index.store;

import org.warcline.service.http.Parameters;
import org.warcline.warc.record.WarcDate;

/** The timestamps from those that begin with some digits to those that begin with others. Either may be none. */
public record Period(String from, String to) {
    public static final Period ALWAYS = new Period("", "");

    /** From the parameters from and to, which may be dates too. */
    public static Period of(Parameters parameters) {
        return new Period(parameters.timestampStart("from"), parameters.timestampStart("to"));
    }

    public boolean contains(String timestamp) {
        return WarcDate.isWithin(timestamp, from, to);
    }
}
