package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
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
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.Response;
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

    /**
     * @param head has the status and the fields
     * @param payload has the bytes, and the head that says how they are coded
     */
    private record Parts(@Nullable PayloadOwner payloadOwner, Response head, Response payload) {
        Parts(@Nullable PayloadOwner owner, Response whole) {
            this(owner, whole, whole);
        }
    }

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

    /** The same for a reader, to whom a stored 304 stands for the last capture that had a body. */
    public static CaptureBody openAsReplayed(CdxIndex index, StoredRecord capture) throws IOException {
        return open(index, MementoFinder.unmodified(index, capture).orElse(capture));
    }

    private static Parts revisited(CdxIndex index, StoredRecord revisit, Closer closer) throws IOException {
        Holdings holdings = index.holdings();
        RecordReader reader = closer.register(new RecordReader(RequestClient.scratch(holdings)));
        WarcRecord record = revisit.isLive()
                ? live(index, revisit, reader, closer)
                : IndexedRecords.read(holdings, revisit, reader);
        if (record == null) {
            record = Located.find(holdings, revisit.submission(), revisit.ordinal())
                    .read(holdings.store(), reader);
        }
        Response own = Response.of(record);
        StoredRecord found = new RevisitResolver(index).replayed(revisit).orElse(null);
        Integer status = own.status();
        if (found == null) {
            // A redirect is whole without its body.
            if (!RevisitResolver.hasEmptyPayload(revisit) && !ArchivedRedirects.isRedirect(status)) {
                throw new IncompleteException(revisit, "it is a revisit whose original is missing");
            }
            return new Parts(null, own, Response.of(new WarcRecord(record.header(), Bytes.of(new byte[0]))));
        }
        Parts original = stored(index, found, closer);
        boolean hasOwnHead = status != null
                && status != 304
                && !requireNonNull(revisit.refersTo()).notModified();
        return new Parts(original.payloadOwner, hasOwnHead ? own : original.head, original.payload);
    }

    private static Parts stored(CdxIndex index, StoredRecord capture, Closer closer) throws IOException {
        Holdings holdings = index.holdings();
        RecordReader reader = closer.register(new RecordReader(RequestClient.scratch(holdings)));

        if (capture.isLive()) {
            return new Parts(null, Response.of(live(index, capture, reader, closer)));
        }
        if (capture.segment() != null) {
            RecordSegments segments = RecordSegments.of(index, capture.segment().origin());
            if (segments.gap() != null) {
                throw new IncompleteException(capture, segments.gap());
            }
            WarcRecord joined = segments.join(reader, closer.register(new Spool(RequestClient.scratch(holdings))));
            return new Parts(PayloadOwner.of(capture), Response.of(joined));
        }
        Parts indexed = whereIndexed(index, capture, reader);
        return indexed != null ? indexed : byRecordTable(holdings, capture, reader);
    }

    private static WarcRecord live(CdxIndex index, StoredRecord capture, RecordReader reader, Closer closer)
            throws IOException {
        Spool member = closer.register(new Spool(RequestClient.scratch(index.holdings())));
        index.live().source().feed(capture, member);
        return reader.read(member.bytes());
    }

    /** It costs one request for each record. Null if the index does not lead to them. */
    private static @Nullable Parts whereIndexed(CdxIndex index, StoredRecord capture, RecordReader reader)
            throws IOException {
        StoredRecord full = capture.isOurRevisit() ? IndexedRecords.original(index, capture) : capture;
        WarcRecord record = full == null ? null : IndexedRecords.read(index.holdings(), capture, reader);
        if (full == null || record == null) {
            return null;
        }
        if (!capture.isOurRevisit()) {
            return new Parts(PayloadOwner.of(capture), Response.of(record));
        }
        WarcRecord revisit = inMemory(record);
        WarcRecord original = IndexedRecords.read(index.holdings(), full, reader);
        return original == null ? null : new Parts(PayloadOwner.of(full), Response.ofDuplicate(revisit, original));
    }

    private static Parts byRecordTable(Holdings holdings, StoredRecord capture, RecordReader reader)
            throws IOException {
        Located located = Located.find(holdings, capture.submission(), capture.ordinal());
        WarcRecord record = located.read(holdings.store(), reader);
        Replacement replacement = located.row().revisit();
        if (replacement == null) {
            return new Parts(PayloadOwner.of(capture), Response.of(record));
        }
        WarcRecord revisit = inMemory(record);
        try (Originals originals = new Originals(holdings)) {
            return new Parts(
                    new PayloadOwner(
                            replacement.original().submission(),
                            replacement.original().ordinal()),
                    Response.ofDuplicate(revisit, originals.read(located.row(), reader)));
        }
    }

    /** The reader is about to be used for the original. */
    private static WarcRecord inMemory(WarcRecord revisit) throws IOException {
        return new WarcRecord(revisit.header(), Bytes.of(revisit.block().toArray()));
    }

    /** Null if there is no payload, or it is in no submission yet. */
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

    /** As the server or the crawler gave it. Null if that cannot be used. */
    public @Nullable ContentType contentType() {
        return parts.head.contentType();
    }

    /** The codings that the payload does have. */
    public List<String> contentCodings() throws IOException {
        return parts.payload.contentCodings();
    }

    /** Why the payload is only a part of a file, if it is. */
    public @Nullable String fragment() throws IOException {
        return parts.payload.fragment();
    }

    public boolean hasCutGzip() throws IOException {
        return parts.payload.hasCutGzip();
    }

    /** Of {@link #raw}. */
    public long size() throws IOException {
        return parts.payload.size();
    }

    /** Without chunk framing and transfer codings. It is valid until this is closed. */
    public InputStream raw() throws IOException {
        return parts.payload.stream();
    }

    /** Without its Content-Encoding too. */
    public InputStream decoded() throws IOException {
        return parts.payload.decoded();
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
