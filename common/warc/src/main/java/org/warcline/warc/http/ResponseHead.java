package org.warcline.warc.http;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.Header;

/**
 * The head of the final response in a block.
 *
 * @param rest all that follows it
 */
record ResponseHead(Header fields, Bytes rest) {
    private static final int MOST_INTERIM = 100;
    private static final Pattern LONE_RETURN = Pattern.compile("(?<![\r\n])\r++(?=[^\r\n])");

    /** Null if the block has none. It looks beyond the stored split only for a URL of the web. */
    static @Nullable ResponseHead of(Payload stored, boolean isOfWeb) throws IOException {
        ResponseHead head = stored.http() != null
                ? new ResponseHead(stored.http(), stored.body())
                : isOfWeb ? at(stored.body()) : null;
        for (int passed = 0; head != null && head.isInterim() && passed < MOST_INTERIM; passed++) {
            ResponseHead next = at(head.rest);
            if (next == null) {
                break;
            }
            head = next;
        }
        return head == null ? null : head.withLineFeeds();
    }

    private static @Nullable ResponseHead at(Bytes bytes) throws IOException {
        int start = StatusLine.find(bytes);
        Header fields = start < 0 ? null : Payload.head(bytes.from(start));
        return fields == null ? null : new ResponseHead(fields, bytes.from((long) start + fields.length()));
    }

    private boolean isInterim() {
        Integer status = StatusLine.status(fields);
        return status != null && status / 100 == 1;
    }

    /** Browsers end a line at a carriage return too. */
    private ResponseHead withLineFeeds() {
        String text = fields.text();
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
            if (!text.startsWith("\n", at + 1)) {
                return new ResponseHead(new Header(LONE_RETURN.matcher(text).replaceAll("\r\n")), rest);
            }
        }
        return this;
    }
}
