package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.copy.Located;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.ReadableStart;

/** The Content-Type that a capture is served with. */
public final class ServedType {
    private static final String UNKNOWN = "application/octet-stream";
    private static final int SNIFFED = 512;

    private ServedType() {}

    /** The archived one if it can be used, and else that of the format which was identified. */
    public static String of(CdxIndex index, CaptureBody body, List<DerivedRecord> derived) throws IOException {
        return parsed(index, body, derived).toString();
    }

    public static ContentType parsed(CdxIndex index, CaptureBody body, List<DerivedRecord> derived) throws IOException {
        ContentType archived = body.contentType();
        // A crawler writes that type for a resource whose type it does not know.
        if (archived != null && !(body.http() == null && archived.is(UNKNOWN))) {
            return archived;
        }
        JsonNode description = new DerivedRecordReader(index.holdings()).description(derived);
        return description.has("format")
                ? new ContentType(
                        description.get("format").asText(),
                        description.path("charset").textValue())
                : new ContentType(sniffed(body), null);
    }

    /** The type that the index has for a capture's payload, which for a revisit is its original's. */
    public static Optional<String> indexed(CdxIndex index, StoredRecord record) {
        return new RevisitResolver(index)
                .original(record)
                .map(held -> held.isOurRevisit()
                        ? ownType(index, held)
                        : requireNonNull(held.capture()).mime());
    }

    private static String ownType(CdxIndex index, StoredRecord revisit) {
        StoredRecord original = IndexedRecords.original(index, revisit);
        return original != null ? requireNonNull(original.capture()).mime() : inRecordTable(index, revisit);
    }

    /** The type that a revisit of ours had before it was deduplicated, which only its record table has. */
    public static String inRecordTable(CdxIndex index, StoredRecord revisit) {
        try {
            Located located = Located.find(index.holdings(), revisit.submission(), revisit.ordinal());
            return requireNonNull(located.row().facts().capture()).mime();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a payload that has not been derived from. */
    private static String sniffed(CaptureBody body) throws IOException {
        try (InputStream decoded = new ReadableStart(body.decoded())) {
            byte[] start = decoded.readNBytes(SNIFFED);
            return requireNonNullElse(
                    URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(start)), UNKNOWN);
        }
    }
}
