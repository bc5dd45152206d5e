package org.warcline.index.cdx.store;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.function.Function;
import org.apache.kafka.common.utils.Bytes;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.facts.Segment;

/**
 * The value of a capture in the binary layout. It leaves out all that its key has.
 *
 * <pre>
 * flags | type | mime | status | URL | lender | offset | length | ID | digest | SHA-256 | reference? | segment? | declared digest? | fragment? | source?
 * </pre>
 *
 * The source is the submission's ID and the name of its file. It is stored once for the submission, and is added to a
 * value by the replica that reads it from its shard.
 */
public final class BinaryCapture {
    private static final int LACKS_SOURCE = 1;
    private static final int URL_ENDS_AS_KEY = 2;
    private static final int FILE_HAS_GENERATION = 4;
    private static final int ABRIDGED = 8;
    private static final int HAS_REFERENCE = 16;
    private static final int HAS_SEGMENT = 32;
    private static final int HAS_RARE_TEXTS = 64;

    private BinaryCapture() {}

    static byte[] source(StoredRecord record) {
        return new FieldWriter()
                .text(record.submission())
                .text(withoutEnd(record.file(), fileEnd(record.generation())))
                .toArray();
    }

    static String submissionIn(byte[] source) {
        return new FieldReader(source, 0).requiredText();
    }

    static byte[] encode(StoredRecord record, long offset, boolean withSource) {
        Capture capture = requireNonNull(record.capture());
        String url = record.url();
        Reference reference = record.refersTo();
        Segment segment = record.segment();
        boolean hasRareTexts = record.declared() != null || record.fragment() != null;
        FieldWriter out = new FieldWriter()
                .tag((withSource ? 0 : LACKS_SOURCE)
                        | (url != null && url.endsWith(path(capture.key())) ? URL_ENDS_AS_KEY : 0)
                        | (record.file().endsWith(fileEnd(record.generation())) ? FILE_HAS_GENERATION : 0)
                        | (record.abridged() ? ABRIDGED : 0)
                        | (reference == null ? 0 : HAS_REFERENCE)
                        | (segment == null ? 0 : HAS_SEGMENT)
                        | (hasRareTexts ? HAS_RARE_TEXTS : 0))
                .text(record.type())
                .text(capture.mime())
                .optionalNumber(capture.status())
                .text(url == null ? null : withoutEnd(url, path(capture.key())))
                .text(record.lender())
                .number(record.offset())
                .number(record.length())
                .text(record.id())
                .text(capture.digest())
                .text(record.sha256());
        if (reference != null) {
            out.tag(reference.notModified() ? 1 : 0)
                    .text(reference.id())
                    .text(reference.url())
                    .text(reference.timestamp())
                    .text(reference.digest());
        }
        if (segment != null) {
            out.text(segment.origin())
                    .number(segment.number())
                    .number(segment.length())
                    .optionalNumber(segment.totalLength());
        }
        if (hasRareTexts) {
            out.text(record.declared()).text(record.fragment());
        }
        return IndexEntry.encode(
                IndexEntry.BINARY,
                offset,
                record.generation(),
                out.bytes(withSource ? source(record) : new byte[0]).toArray());
    }

    /** Any stored value, made whole if it is a capture's. The function reads the same shard. */
    public static byte[] withSource(Bytes key, byte[] value, Function<Bytes, byte[]> sources) {
        if (!BinaryKeys.isCapture(key)
                || (requireNonNull(IndexEntry.of(value)).fields().tag() & LACKS_SOURCE) == 0) {
            return value;
        }
        byte[] source = sources.apply(BinaryKeys.submissionOf(key));
        return ByteBuffer.allocate(value.length + source.length)
                .put(value)
                .put(source)
                .array();
    }

    /** @param entry as {@link #withSource} gave it */
    public static StoredRecord decode(Bytes storedKey, IndexEntry entry) {
        BinaryKeys.CaptureKey key = BinaryKeys.parse(storedKey);
        FieldReader in = entry.fields();
        int flags = in.tag();
        String type = in.requiredText();
        String mime = in.requiredText();
        Long status = in.optionalNumber();
        String url = in.text();
        String lender = in.text();
        long offset = in.number();
        long length = in.number();
        String id = in.text();
        String digest = in.text();
        String sha256 = in.text();
        Reference reference = (flags & HAS_REFERENCE) == 0
                ? null
                : new Reference(in.tag() == 1, in.text(), in.text(), in.text(), in.text());
        Segment segment = (flags & HAS_SEGMENT) == 0
                ? null
                : new Segment(in.requiredText(), in.number(), in.number(), in.optionalNumber());
        String declared = (flags & HAS_RARE_TEXTS) == 0 ? null : in.text();
        String fragment = (flags & HAS_RARE_TEXTS) == 0 ? null : in.text();
        String submission = in.requiredText();
        String file = in.requiredText() + ((flags & FILE_HAS_GENERATION) == 0 ? "" : fileEnd(entry.generation()));
        return new StoredRecord(
                key.collection(),
                submission,
                key.ordinal(),
                entry.generation(),
                file,
                offset,
                length,
                type,
                id,
                (flags & URL_ENDS_AS_KEY) == 0 ? url : url + path(key.urlKey()),
                new Capture(key.urlKey(), key.timestamp(), mime, status == null ? null : status.intValue(), digest),
                sha256,
                reference,
                segment,
                lender,
                (flags & ABRIDGED) != 0,
                declared,
                fragment,
                null);
    }

    private static String path(String urlKey) {
        return urlKey.substring(urlKey.indexOf(')') + 1);
    }

    private static String fileEnd(int generation) {
        return "-" + generation + ".warc.gz";
    }

    private static String withoutEnd(String text, String end) {
        return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
    }
}
