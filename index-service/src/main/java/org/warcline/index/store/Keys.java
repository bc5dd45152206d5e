package org.warcline.index.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import org.apache.kafka.common.utils.Bytes;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.record.Octets;

/**
 * The keys of the index store. No part holds a byte below 0x21, so keys sort as index lines do.
 *
 * <pre>
 * C collection SP urlkey SP timestamp SP submission SP ordinal     a capture
 * D collection SP digest SP timestamp SP submission SP ordinal     the C key of a full record with that SHA-1
 * S collection SP origin SP number    SP submission SP ordinal     a segment
 * F collection SP submission                                       the latest generation whose end was seen
 * G collection SP submission                                       the latest generation of which anything was seen
 * R collection                                                     how far replays have come
 * </pre>
 */
final class Keys {
    private Keys() {}

    static String captures(String collection) {
        return "C" + collection + " ";
    }

    static Bytes capture(StoredRecord record, Capture capture) {
        return of(captures(record.collection()) + capture.key() + " " + capture.timestamp() + identity(record));
    }

    static String digests(String collection, String digest) {
        return "D" + collection + " " + digest + " ";
    }

    static Bytes digest(StoredRecord record, String digest, String timestamp) {
        return of(digests(record.collection(), digest) + timestamp + identity(record));
    }

    static String segments(String collection, String origin) {
        return "S" + collection + " " + Octets.escapeBlanks(origin) + " ";
    }

    static Bytes segment(StoredRecord record, Segment segment) {
        return of(segments(record.collection(), segment.origin())
                + HexFormat.of().toHexDigits(segment.number())
                + identity(record));
    }

    static Bytes file(String collection, String submission) {
        return of("F" + collection + " " + submission);
    }

    static Bytes generation(String collection, String submission) {
        return of("G" + collection + " " + submission);
    }

    static Bytes replays(String collection) {
        return of("R" + collection);
    }

    private static String identity(StoredRecord record) {
        return " " + record.submission() + " " + HexFormat.of().toHexDigits((int) record.ordinal());
    }

    static Bytes of(String key) {
        return Bytes.wrap(key.getBytes(UTF_8));
    }

    /** After every key with this prefix: UTF-8 has no byte 0xff. */
    static Bytes after(String prefix) {
        byte[] start = prefix.getBytes(UTF_8);
        byte[] end = Arrays.copyOf(start, start.length + 1);
        end[start.length] = (byte) 0xff;
        return Bytes.wrap(end);
    }
}
