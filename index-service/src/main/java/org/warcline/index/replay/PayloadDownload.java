package org.warcline.index.replay;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.FragmentHeader;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.http.ReadableStart;
import org.warcline.warc.http.Response;

/** Sends the payload of a capture by itself, as the get command prints it. */
public final class PayloadDownload {

    private PayloadDownload() {}

    /** @param raw whether to keep its Content-Encoding */
    static HttpResponse<StreamedBody> reply(HttpRequest<?> request, CdxIndex index, Memento nearest, boolean raw)
            throws IOException {
        StoredRecord record = pastLoop(index, nearest.record());
        CaptureBody body = CaptureBody.openAsReplayed(index, record);
        try {
            String fragment = fragment(body, raw);
            MutableHttpResponse<StreamedBody> reply = SandboxedReply.reply(
                    request, 200, MediaType.APPLICATION_OCTET_STREAM, content(body, raw, fragment != null), -1);
            return fragment == null ? reply : reply.header(FragmentHeader.NAME, fragment);
        } catch (IOException | RuntimeException e) {
            body.close();
            throw e;
        }
    }

    /** A redirect that comes back to its own URL stands for the page there. Any other is given as it is. */
    private static StoredRecord pastLoop(CdxIndex index, StoredRecord record) throws IOException {
        ArchivedRedirects redirects = new ArchivedRedirects(index);
        String target = redirects.target(record).orElse(null);
        ArchivedRedirects.Destination destination = target == null ? null : redirects.follow(record, target);
        return destination == null || !destination.loops()
                ? record
                : destination
                        .memento()
                        .map(Memento::record)
                        .filter(page -> page.key().equals(record.key()))
                        .orElse(record);
    }

    /** If nothing else says so, only decoding shows that a payload is cut. The header must go out before the body does. */
    private static @Nullable String fragment(CaptureBody body, boolean raw) throws IOException {
        String stated = body.fragment();
        return stated == null && !raw && body.hasCutGzip() ? Response.TRUNCATED : stated;
    }

    /** Closing it closes the body. */
    public static InputStream content(CaptureBody body, boolean raw, boolean isFragment) throws IOException {
        List<String> codings = raw ? List.of() : body.contentCodings();
        if (!codings.contains("br") && !codings.contains("zstd")) {
            return Pieces.of(raw ? body.raw() : decoded(body, isFragment), body);
        }
        // These two decoders keep megabytes of what they have given.
        return ReplyPipe.from(ReplyLimits.Kind.DECODING, out -> {
            try (body;
                    InputStream decoded = decoded(body, isFragment)) {
                decoded.transferTo(out);
            }
        });
    }

    private static InputStream decoded(CaptureBody body, boolean isFragment) throws IOException {
        return isFragment ? new ReadableStart(body.decoded()) : body.decoded();
    }
}
