package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLConnection;
import java.util.List;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.ReadableStart;

/** The Content-Type that a capture is served with. */
public final class ServedType {
    private static final String UNKNOWN = "application/octet-stream";
    private static final int SNIFFED = 512;

    private ServedType() {}

    /** The archived one if it can be used, and else that of the format which was identified. */
    public static String of(CdxIndex index, CaptureBody body, List<DerivedRecord> derived) throws IOException {
        ContentType archived = body.contentType();
        // A crawler writes that type for a resource whose type it does not know.
        if (archived != null && !(body.http() == null && archived.is(UNKNOWN))) {
            return archived.toString();
        }
        JsonNode description = new DerivedRecordReader(index.holdings()).description(derived);
        return description.has("format")
                ? new ContentType(
                                description.get("format").asText(),
                                description.path("charset").textValue())
                        .toString()
                : sniffed(body);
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
