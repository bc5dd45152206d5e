package org.warcline.index.cdx.store;

import static com.google.common.primitives.Bytes.concat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.warcline.archive.receipt.Receipts;
import org.warcline.warc.facts.Capture;

/**
 * The keys of captures in the binary layout. The other kinds of entry keep their {@link IndexKeys}.
 *
 * <pre>
 * c collection SP urlkey SP timestamp SP identity                 a {@link BinaryCapture}
 * n collection SP submission(5)                                   the submission's ID and file, which its captures share
 * p collection SP sha256(6) | 0 | time(6) | identity              the URL key of a full record
 * p collection SP sha256(6) | 1 | time(6) | identity              the URL key of a revisit of ours
 * d collection SP digest(6) | 0 | sha256(6)                       nothing: some full record has both digests
 * d collection SP digest(6) | 1 | time(6) | identity              the URL key of a capture that has no SHA-256
 * d collection SP digest(6) | 2 | time(6) | identity              the URL key of a capture that declares a third digest
 *
 * identity = submission(5) | ordinal(4) | the whole ID, if another submission has taken its first five bytes
 * </pre>
 *
 * Two digests may share their six bytes, so a reader checks each capture that it is led to.
 */
public record BinaryKeys(String collection) {
    /** A kind of entry under the hash of a digest. */
    public enum Pointer {
        FULL_RECORD("p", 0),
        DUPLICATE("p", 1),
        PAYLOAD("d", 0),
        DIGEST_ONLY("d", 1),
        DECLARED("d", 2);

        private final String letter;
        private final int kind;

        Pointer(String letter, int kind) {
            this.letter = letter;
            this.kind = kind;
        }
    }

    private static final int SUBMISSION = 5;
    private static final int HASH = 6;
    private static final int TIME = 6;
    private static final Pattern POSITION = Pattern.compile("(\\S+ \\S+ )(\\S+) ([0-9a-f]{8})");

    List<String> prefixes() {
        return Stream.of("c", "n", "p", "d")
                .map(letter -> letter + collection + " ")
                .toList();
    }

    /** For the start of a position, or a whole one, as a {@link KeyRange} has them. */
    public Bytes captures(String position) {
        if (position.endsWith(" ")) {
            return join("c", position);
        }
        Matcher whole = POSITION.matcher(position);
        return whole.matches()
                ? join("c", whole.group(1), identity(whole.group(2), HexFormat.fromHexDigits(whole.group(3)), false))
                : join("c", position);
    }

    Bytes capture(Capture capture, byte[] identity) {
        return join("c", capture.key() + " " + capture.timestamp() + " ", identity);
    }

    static byte[] identity(String submission, long ordinal, boolean isWhole) {
        byte[] whole = isWhole ? submission.getBytes(UTF_8) : new byte[0];
        return ByteBuffer.allocate(SUBMISSION + Integer.BYTES + whole.length)
                .put(start(submission))
                .putInt((int) ordinal)
                .put(whole)
                .array();
    }

    private static byte[] start(String submission) {
        return Receipts.isId(submission)
                ? HexFormat.of().parseHex(submission, 0, 2 * SUBMISSION)
                : Arrays.copyOf(hash(submission), SUBMISSION);
    }

    Bytes submission(String id) {
        return join("n", "", start(id));
    }

    /** The parts of a capture's key. */
    record CaptureKey(String collection, String urlKey, String timestamp, int ordinal) {}

    static boolean isCapture(Bytes key) {
        return key.get()[0] == 'c';
    }

    static CaptureKey parse(Bytes key) {
        byte[] bytes = key.get();
        int urlKey = afterSpace(bytes, 0);
        int timestamp = afterSpace(bytes, urlKey);
        int identity = afterSpace(bytes, timestamp);
        return new CaptureKey(
                new String(bytes, 1, urlKey - 2, UTF_8),
                new String(bytes, urlKey, timestamp - urlKey - 1, UTF_8),
                new String(bytes, timestamp, identity - timestamp - 1, UTF_8),
                ByteBuffer.wrap(bytes).getInt(identity + SUBMISSION));
    }

    /** The key of what a capture shares with the others of its submission. */
    static Bytes submissionOf(Bytes captureKey) {
        byte[] bytes = captureKey.get();
        int urlKey = afterSpace(bytes, 0);
        int identity = afterSpace(bytes, afterSpace(bytes, urlKey));
        return Bytes.wrap(ByteBuffer.allocate(urlKey + SUBMISSION)
                .put((byte) 'n')
                .put(bytes, 1, urlKey - 1)
                .put(bytes, identity, SUBMISSION)
                .array());
    }

    private static int afterSpace(byte[] key, int from) {
        int at = from;
        while (key[at] != ' ') {
            at++;
        }
        return at + 1;
    }

    public static byte[] hash(String digest) {
        return Arrays.copyOf(Hashing.sha256().hashBytes(digest.getBytes(UTF_8)).asBytes(), HASH);
    }

    /** Before all the pointers of one kind under a hash. */
    public Bytes first(Pointer pointer, byte[] hash) {
        return join(pointer.letter, "", hash, new byte[] {(byte) pointer.kind});
    }

    /** After them all. */
    public Bytes last(Pointer pointer, byte[] hash) {
        return join(pointer.letter, "", hash, new byte[] {(byte) (pointer.kind + 1)});
    }

    Bytes pointer(Pointer pointer, byte[] hash, String timestamp, byte[] identity) {
        byte[] time = Longs.toByteArray(requireNonNullElse(Longs.tryParse(timestamp), 0L));
        return join(
                pointer.letter,
                "",
                hash,
                new byte[] {(byte) pointer.kind},
                Arrays.copyOfRange(time, Long.BYTES - TIME, Long.BYTES),
                identity);
    }

    Bytes payloadOfDigest(byte[] digestHash, byte[] payloadHash) {
        return join(Pointer.PAYLOAD.letter, "", digestHash, new byte[] {(byte) Pointer.PAYLOAD.kind}, payloadHash);
    }

    /** The hash that a key of the kind {@link Pointer#PAYLOAD} leads to. */
    public byte[] payloadIn(Bytes key) {
        return Arrays.copyOfRange(key.get(), afterKind(), key.get().length);
    }

    /** The URL key and the timestamp of the capture that any other pointer leads to. */
    private String positionOf(KeyValue<Bytes, byte[]> pointer) {
        byte[] time = new byte[Long.BYTES];
        System.arraycopy(pointer.key.get(), afterKind(), time, Long.BYTES - TIME, TIME);
        return new String(pointer.value, UTF_8) + " "
                + Strings.padStart(Long.toString(Longs.fromByteArray(time)), 14, '0');
    }

    public Bytes captureOf(KeyValue<Bytes, byte[]> pointer) {
        byte[] key = pointer.key.get();
        return join("c", positionOf(pointer) + " ", Arrays.copyOfRange(key, afterKind() + TIME, key.length));
    }

    private int afterKind() {
        return 1 + collection.length() + 1 + HASH + 1;
    }

    private Bytes join(String letter, String text, byte[]... parts) {
        byte[] start = (letter + collection + " " + text).getBytes(UTF_8);
        return Bytes.wrap(parts.length == 0 ? start : concat(start, concat(parts)));
    }
}
