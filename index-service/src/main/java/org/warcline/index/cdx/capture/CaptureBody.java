package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.Closer;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.table.Replacement;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RecordSegments;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.Chunks;
import org.warcline.warc.http.ContentCoding;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/**
 * Opens the HTTP head and the payload of a capture. They may be in its own record, in the original of a revisit, or in
 * several segments.
 */
public final class CaptureBody implements Closeable {
    /** The collection has the capture, but not all of its body. */
    public static final class IncompleteException extends HttpStatusException {
        private static final long serialVersionUID = 1L;

        IncompleteException(StoredRecord capture, String cause) {
            super(
                    HttpStatus.NOT_FOUND,
                    "The capture of %s at %s has no body here: %s. Submit the file that holds it."
                            .formatted(
                                    capture.url(),
                                    requireNonNull(capture.capture()).timestamp(),
                                    cause));
        }
    }

    /** The full record that has the payload, and that conversions are made from. */
    public record PayloadOwner(String submission, long ordinal) {
        public static PayloadOwner of(StoredRecord record) {
            return new PayloadOwner(record.submission(), record.ordinal());
        }
    }

    private record Parts(
            @Nullable PayloadOwner payloadOwner,
            Payload head,
            Header warc,
            Payload payload,
            @Nullable Header coding) {}

    private final Closer closer;
    private final Parts parts;

    private CaptureBody(Closer closer, Parts parts) {
        this.closer = closer;
        this.parts = parts;
    }

    /** @throws IncompleteException if its original or one of its segments is missing */
    public static CaptureBody open(CdxIndex index, StoredRecord capture) throws IOException {
        Closer closer = Closer.create();
        try {
            return new CaptureBody(
                    closer,
                    capture.refersTo() == null ? stored(index, capture, closer) : revisited(index, capture, closer));
        } catch (IOException | RuntimeException e) {
            closer.close();
            throw e;
        }
    }

    private static Parts revisited(CdxIndex index, StoredRecord revisit, Closer closer) throws IOException {
        Holdings holdings = index.holdings();
        RecordReader reader = closer.register(new RecordReader(RequestClient.scratch(holdings)));
        WarcRecord record = IndexedRecords.read(holdings, revisit, reader);
        if (record == null) {
            record = Located.find(holdings, revisit.submission(), revisit.ordinal())
                    .read(holdings.store(), reader);
        }
        Payload own = Payload.of(record);
        StoredRecord found = RevisitResolver.hasEmptyPayload(revisit)
                ? null
                : new RevisitResolver(index).original(revisit).orElse(null);
        if (found == null) {
            // A redirect is whole without its body.
            if (!RevisitResolver.hasEmptyPayload(revisit)
                    && (own.status() == null || own.status() / 100 != 3 || own.status() == 304)) {
                throw new IncompleteException(revisit, "it is a revisit whose original is missing");
            }
            return new Parts(
                    null,
                    own,
                    record.header(),
                    new Payload(null, Bytes.of(new byte[0]), Chunks.Shape.NOT_CHUNKED),
                    null);
        }
        Parts original = stored(index, found, closer);
        boolean hasOwnHead = own.status() != null
                && own.status() != 304
                && !requireNonNull(revisit.refersTo()).notModified();
        return new Parts(
                original.payloadOwner,
                hasOwnHead ? own : original.head,
                original.warc,
                original.payload,
                original.coding);
    }

    private static Parts stored(CdxIndex index, StoredRecord capture, Closer closer) throws IOException {
        Holdings holdings = index.holdings();
        RecordReader reader = closer.register(new RecordReader(RequestClient.scratch(holdings)));

        if (capture.segment() != null) {
            RecordSegments segments = RecordSegments.of(index, capture.segment().origin());
            if (segments.gap() != null) {
                throw new IncompleteException(capture, segments.gap());
            }
            WarcRecord joined = segments.join(reader, closer.register(new Spool(RequestClient.scratch(holdings))));
            Payload whole = Payload.of(joined);
            return new Parts(PayloadOwner.of(capture), whole, joined.header(), whole, whole.http());
        }
        Parts indexed = whereIndexed(index, capture, reader);
        return indexed != null ? indexed : byRecordTable(holdings, capture, reader);
    }

    /** It costs one request for each record. Null if the index does not lead to them. */
    private static @Nullable Parts whereIndexed(CdxIndex index, StoredRecord capture, RecordReader reader)
            throws IOException {
        StoredRecord full = capture.isOurRevisit() ? IndexedRecords.original(index, capture) : capture;
        WarcRecord record = full == null ? null : IndexedRecords.read(index.holdings(), capture, reader);
        if (full == null || record == null) {
            return null;
        }
        Payload own = Payload.of(record);
        if (!capture.isOurRevisit()) {
            return new Parts(PayloadOwner.of(capture), own, record.header(), own, own.http());
        }
        WarcRecord original = IndexedRecords.read(index.holdings(), full, reader);
        return original == null
                ? null
                : new Parts(PayloadOwner.of(full), own, original.header(), Payload.of(original), own.http());
    }

    private static Parts byRecordTable(Holdings holdings, StoredRecord capture, RecordReader reader)
            throws IOException {
        Located located = Located.find(holdings, capture.submission(), capture.ordinal());
        WarcRecord record = located.read(holdings.store(), reader);
        Payload own = Payload.of(record);
        Replacement revisit = located.row().revisit();
        if (revisit == null) {
            return new Parts(PayloadOwner.of(capture), own, record.header(), own, own.http());
        }
        // A revisit that Warcline wrote keeps its own HTTP head, and so its own Content-Encoding.
        try (Originals originals = new Originals(holdings)) {
            WarcRecord original = originals.read(located.row(), reader);
            return new Parts(
                    new PayloadOwner(
                            revisit.original().submission(), revisit.original().ordinal()),
                    own,
                    original.header(),
                    Payload.of(original),
                    own.http());
        }
    }

    /** Null if there is no payload. */
    public @Nullable PayloadOwner payloadOwner() {
        return parts.payloadOwner;
    }

    /** The conversions and metadata of its payload. */
    public List<DerivedRecord> derived(CdxIndex index) throws IOException {
        return parts.payloadOwner == null
                ? List.of()
                : index.derived().of(parts.payloadOwner.submission, parts.payloadOwner.ordinal);
    }

    /** Null for a resource. Of a revisit that only says "not modified", it is the original's. */
    public @Nullable Header http() {
        return parts.head.http();
    }

    public @Nullable Integer status() {
        return parts.head.status();
    }

    /** As the server or the crawler gave it. */
    public @Nullable String contentType() {
        return requireNonNullElse(parts.head.http(), parts.warc).first("content-type");
    }

    /** The codings that the payload does have, or null. Crawlers often store a body decoded, under its old label. */
    public @Nullable String contentEncoding() throws IOException {
        if (parts.coding == null || parts.coding.first("content-encoding") == null) {
            return null;
        }
        try (InputStream decoded = decoded()) {
            return Arrays.equals(decoded.readNBytes(64), raw().readNBytes(64))
                    ? null
                    : String.join(", ", parts.coding.all("content-encoding"));
        }
    }

    /** Of {@link #raw}. */
    public long size() throws IOException {
        return parts.payload.size();
    }

    /** Without chunk framing. It is valid until this is closed. */
    public InputStream raw() {
        return parts.payload.stream();
    }

    /** Without its Content-Encoding too. */
    public InputStream decoded() throws IOException {
        return ContentCoding.decode(raw(), parts.coding);
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
