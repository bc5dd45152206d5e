package org.warcline.warc.http;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.Header;

/** Finds and reads the first line of a response, as leniently as browsers do. */
public final class StatusLine {
    private static final int LONGEST_LEAD = 1024;
    private static final int LOOKED_AT = LONGEST_LEAD + 256;

    /** Browsers pass over four bytes of anything. Without a slash or a status, only a field tells it from prose. */
    private static final Pattern HTTP = Pattern.compile("(?is)[\\s\\x00]{0," + LONGEST_LEAD
            + "}+.{0,4}?(?=HTTP(?:/|\\S*+[ \\t]++\\d{3}|(?: [^\\n]*+|\\r?)\\n[\\w-]++:))");

    /** Such as the ICY of internet radio, or RTSP. */
    private static final Pattern FOREIGN =
            Pattern.compile("\\s*+(?=(?:ICY|[A-Z]{2,8}/\\d\\.\\d) \\d{3}(?: [^\\n]*+|\\r?)\\n(?:[\\w-]++:|\\r?\\n))");

    private static final Pattern STATUS = Pattern.compile("\\S*+[ \\t]++0*(\\d++)");

    private StatusLine() {}

    /** Where it begins in a response, or -1 if the response has no head. */
    public static int find(Bytes response) throws IOException {
        Matcher lead = HTTP.matcher(
                response.slice(0, Math.min(response.size(), LOOKED_AT)).toLatin1());
        return lead.lookingAt() || lead.usePattern(FOREIGN).lookingAt() ? lead.end() : -1;
    }

    /** Null unless the line has one of three digits. */
    static @Nullable Integer status(Header head) {

        Matcher status = STATUS.matcher(head.startLine());
        return status.lookingAt() && status.group(1).length() == 3 ? Integer.valueOf(status.group(1)) : null;
    }
}
