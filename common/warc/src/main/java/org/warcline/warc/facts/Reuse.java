package org.warcline.warc.facts;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.regex.Pattern;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.http.Chunks;
import org.warcline.warc.http.Payload;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Revisit;

/** The rules on which records deduplication may touch, as far as one record alone can tell. */
final class Reuse {
    /** A revisit must name its original, and replay tools ask for that by URL, in a request line. */
    private static final int LONGEST_NAME = 8192;

    private static final int LONGEST_MEDIA_TYPE = 200;
    private static final int LONGEST_HEADER = Header.LIMIT - 4 * LONGEST_NAME;

    private static final Pattern BLANKS = Pattern.compile("[ \\t\\f\\x0b\\r]++\\n");

    private Reuse() {}

    /** Whether the record is whole and of a kind that replay tools can put together from two. */
    static boolean allowed(WarcRecord record, Payload payload) {
        Header header = record.header();
        if (!header.all("warc-truncated").isEmpty() || header.first("warc-segment-number") != null) {
            return false;
        }
        if (record.type().equals("resource")) {
            return requireNonNullElse(header.first("content-type"), "").length() <= LONGEST_MEDIA_TYPE;
        }
        Integer status = payload.status();
        String url = requireNonNullElse(record.target(), "");
        return url.regionMatches(true, 0, "http", 0, 4)
                && status != null
                && status / 100 != 3
                && payload.shape() != Chunks.Shape.CUT;
    }

    /** Whether pywb finds the payload that Warcline does. It ends a head at a line of blanks, where browsers read on. */
    static boolean isReadAlike(Response response) {
        Header http = response.http();
        return response.isAsStored() && (http == null || !hasLineOfBlanks(http));
    }

    private static boolean hasLineOfBlanks(Header http) {
        String text = http.text();
        for (int at = text.indexOf('\n') + 1; at > 0 && at < text.length(); at = text.indexOf('\n', at) + 1) {
            char first = text.charAt(at);
            if (first != '\r'
                    && first != '\n'
                    && first <= ' '
                    && BLANKS.matcher(text).region(at, text.length()).lookingAt()) {
                return true;
            }
        }
        return false;
    }

    static boolean mayBeRevisit(Header header) {
        for (Header.Field field : header.fields()) {
            if (Revisit.OWN_FIELDS.contains(field.name())) {
                return false;
            }
        }
        // A first line that looks folded is read differently by different tools, so it is best left alone.
        return header.length() <= LONGEST_HEADER
                && !Character.isWhitespace(header.fields().get(0).raw().charAt(0));
    }

    static boolean mayBeOriginal(Header header, String timestamp, Payload payload) throws IOException {
        String date = header.first("warc-date");
        if (header.first("warc-record-id") == null
                || date == null
                || WarcDate.timestamp(date).isEmpty()
                || !WarcDate.spells(date, timestamp)) {
            return false;
        }
        int names = 0;
        for (Header.Field field : header.fields()) {
            switch (field.name()) {
                case "warc-target-uri", "warc-record-id", "warc-date", "warc-payload-digest" -> {
                    names += field.raw().length();
                    if (!Octets.isAscii(field.raw()) && Octets.utf8(field.raw()).isEmpty()) {
                        return false;
                    }
                }
                default -> {}
            }
        }
        return names <= LONGEST_NAME && (!payload.isChunked() || endsCleanly(payload.body()));
    }

    /** pywb garbles a chunked body that ends with anything but a bare last chunk. */
    private static boolean endsCleanly(Bytes body) throws IOException {
        Chunks chunks = new Chunks(body);
        chunks.walk();
        return chunks.tail().size() == 5 && chunks.tail().holds(0, "0\r\n\r\n");
    }
}
