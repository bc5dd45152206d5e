package org.warcline.index.cdx.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Bytes;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlKey;

/**
 * The keys of the index store. No part of a key holds a byte below 0x21, so keys sort as index lines do.
 *
 * <pre>
 * C collection SP urlkey SP timestamp SP submission SP ordinal     a capture
 * D collection SP digest SP timestamp SP submission SP ordinal     the position of a full record or a crawler's revisit with that SHA-1
 * P collection SP sha256 SP timestamp SP submission SP ordinal    the position of a full record or a revisit of ours
 * V collection SP submission SP ordinal SP record ID              a conversion or metadata record
 * S collection SP origin SP number    SP submission SP ordinal     a segment
 * X collection SP page key SP timestamp SP submission SP ordinal   a metadata record that stands alone
 * F collection SP submission                                       the latest generation whose end was seen
 * G collection SP submission                                       the latest generation of which anything was seen
 * R collection                                                     how far rebuilds have come
 * B                                                                the captures have {@link BinaryKeys} in place of C, D and P
 * r                                                                such a shard has been filled, which R* says of any other
 * M                                                                how far the {@link LayoutMigration} has come
 * </pre>
 */
public final class IndexKeys {
    private IndexKeys() {}

    /** What the keys of a collection begin with, except the key of its rebuild progress. */
    public static List<String> prefixes(String collection) {
        return Stream.concat(
                        Stream.of("C", "D", "P", "V", "S", "X", "F", "G").map(kind -> kind + collection + " "),
                        new BinaryKeys(collection).prefixes().stream())
                .toList();
    }

    public static String captures(String collection) {
        return "C" + collection + " ";
    }

    public static String digests(String collection, String digest) {
        return "D" + collection + " " + digest + " ";
    }

    static Bytes digest(StoredRecord record, String digest, String timestamp) {
        return of(digests(record.collection(), digest) + timestamp + identity(record));
    }

    public static String payloads(String collection, String sha256) {
        return "P" + collection + " " + sha256 + " ";
    }

    static Bytes payload(StoredRecord record, String sha256, String timestamp) {
        return of(payloads(record.collection(), sha256) + timestamp + identity(record));
    }

    static String derived(String collection, String submission) {
        return "V" + collection + " " + submission + " ";
    }

    public static String derived(String collection, String submission, long ordinal) {
        return derived(collection, submission) + ordinal + " ";
    }

    public static String segments(String collection, String origin) {
        return "S" + collection + " " + Octets.escapeBlanks(origin) + " ";
    }

    static Bytes segment(StoredRecord record, Segment segment) {
        return of(segments(record.collection(), segment.origin())
                + HexFormat.of().toHexDigits(segment.number())
                + identity(record));
    }

    /** What the keys of the standalone records begin with whose pages' keys, or else whose own, begin so. */
    public static String standalone(String collection, String keyStart) {
        return "X" + collection + " " + Ascii.truncate(keyStart, StoredRecord.LONGEST_KEY, "");
    }

    static Bytes standalone(StoredRecord record, String url) {
        String key = UrlKey.of(url);
        return of(standalone(record.collection(), requireNonNullElse(Companion.pageKey(url, key), key)) + " "
                + record.standalone() + identity(record));
    }

    public static Bytes file(String collection, String submission) {
        return of("F" + collection + " " + submission);
    }

    static Bytes generation(String collection, String submission) {
        return of("G" + collection + " " + submission);
    }

    public static Bytes rebuildProgress(String collection) {
        return of("R" + collection);
    }

    public static Bytes binaryMark() {
        return of("B");
    }

    public static Bytes filledMark() {
        return of("r");
    }

    static String identity(StoredRecord record) {
        return " " + record.submission() + " " + HexFormat.of().toHexDigits((int) record.ordinal());
    }

    public static Bytes of(String key) {
        return Bytes.wrap(key.getBytes(UTF_8));
    }

    /** After every key with this prefix: UTF-8 has no byte 0xff. */
    public static Bytes after(String prefix) {
        return after(of(prefix));
    }

    public static Bytes after(Bytes prefix) {
        byte[] start = prefix.get();
        byte[] end = Arrays.copyOf(start, start.length + 1);
        end[start.length] = (byte) 0xff;
        return Bytes.wrap(end);
    }
}
