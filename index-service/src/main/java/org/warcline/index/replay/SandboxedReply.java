package org.warcline.index.replay;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;

/** Sends archived content in a sandbox, so that a browser never treats it as one of this service's own pages. */
public final class SandboxedReply {
    public static final String POLICY_HEADER = "Content-Security-Policy";

    /** It gets an origin of its own, runs no script, and loads nothing from the live web. */
    private static final String POLICY =
            "sandbox allow-downloads; default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self'";

    private SandboxedReply() {}

    /** The body is closed in any case. Its size is -1 if it is not known. */
    public static MutableHttpResponse<StreamedBody> reply(
            HttpRequest<?> request, int status, String contentType, InputStream body, long size) throws IOException {
        MutableHttpResponse<StreamedBody> reply;
        boolean hasNoBody = status == 204 || status == 205 || status == 304;
        if (request.getMethod() == HttpMethod.HEAD || hasNoBody) {
            body.close();
            reply = size < 0 || hasNoBody
                    ? HttpResponse.ok()
                    : HttpResponse.<StreamedBody>ok().contentLength(size);
        } else {
            reply = StreamedBody.reply(MediaType.APPLICATION_OCTET_STREAM, body, size);
        }
        return reply.status(status, HttpResponseStatus.valueOf(status).reasonPhrase())
                .header(HttpHeaders.CONTENT_TYPE, contentType)
                .header(POLICY_HEADER, POLICY);
    }

    /** @param sourceName the name of the file that it was derived from */
    public static MutableHttpResponse<StreamedBody> reply(
            HttpRequest<?> request, Holdings holdings, DerivedRecord record, String sourceName) throws IOException {
        RecordReader reader = new RecordReader(RequestClient.scratch(holdings));
        try {
            Bytes block = new DerivedRecordReader(holdings).block(record, reader);
            return reply(request, 200, record.contentType(), Pieces.of(block.stream(), reader), block.size())
                    .header(
                            HttpHeaders.CONTENT_DISPOSITION,
                            DownloadName.inline(DownloadName.ofDerived(sourceName, record)));
        } catch (IOException | RuntimeException e) {
            reader.close();
            throw e;
        }
    }
}
