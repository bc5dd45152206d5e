package org.warcline.platform.streaming;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Closer;
import com.google.common.util.concurrent.MoreExecutors;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.body.MediaTypeProvider;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A reply's body that is read a piece at a time, as the client takes it. */
@Schema(implementation = InputStream.class, description = "Bytes, which are sent as they are read.")
public final class StreamedBody implements MediaTypeProvider {
    /** Each reply has these, besides its dates. */
    static final Map<CharSequence, CharSequence> HEADERS =
            ImmutableMap.of(HttpHeaders.CACHE_CONTROL, "no-cache", "X-Content-Type-Options", "nosniff");

    private static final int PIECE = 64 << 10;

    private static final Logger LOG = LoggerFactory.getLogger(StreamedBody.class);

    private final Closer closer = Closer.create();
    private final InputStream source;
    private final MediaType mediaType;
    private final long length;
    private final RequestClient client;
    private byte @Nullable [] first;
    private long read;
    private boolean closed;
    private volatile Executor closing = MoreExecutors.directExecutor();

    private StreamedBody(InputStream source, MediaType mediaType, long length, RequestClient client) {
        this.mediaType = mediaType;
        this.source = closer.register(source);
        this.length = length;
        this.client = client;
    }

    /** Sends a stream, which is then closed. If it fails midway, the connection is cut, so no reply looks whole. */
    public static MutableHttpResponse<StreamedBody> reply(String mediaType, InputStream source, long length)
            throws IOException {
        long now = System.currentTimeMillis();
        return HttpResponse.ok(open(source, MediaType.of(mediaType), length))
                .headers(headers -> headers.lastModified(now).expires(now))
                .headers(HEADERS);
    }

    /**
     * Reads the first piece, so that an early failure still gets a status. A body that ends there holds nothing open,
     * and so is sent however many others are under way. The source is closed in any case.
     */
    private static StreamedBody open(InputStream source, MediaType mediaType, long length) throws IOException {
        StreamedBody body = new StreamedBody(source, mediaType, length, RequestClient.current());
        try {
            body.first = body.next();
            if (!body.closed) {
                body.closer.register(body.client.admit(ReplyLimits.Kind.DOWNLOAD));
                body.closeWithConnection();
            }
            return body;
        } catch (IOException | RuntimeException | Error e) {
            body.close();
            throw e;
        }
    }

    @Override
    public MediaType getMediaType() {
        return mediaType;
    }

    /** It is -1 if it is not known. */
    long length() {
        return length;
    }

    /** This also covers a reply that is never sent, because its route fails later or its client has left. */
    private synchronized void closeWithConnection() {
        Runnable unwatch = client.whenGone(() -> closing.execute(this::close));
        closer.register(unwatch::run);
    }

    /** Once reading has begun, closing may have to wait for it, which a network thread must not. */
    void closeOn(Executor executor) {
        closing = executor;
    }

    /** Null at the end. It may wait. */
    synchronized byte @Nullable [] next() throws IOException {
        client.requireWanted();
        byte[] piece = first;
        first = null;
        if (piece != null || closed) {
            return piece;
        }
        piece = new byte[(int) (length < 0 ? PIECE : Math.min(PIECE, length - read))];
        int count = source.readNBytes(piece, 0, piece.length);
        read += count;
        if (count < piece.length && length >= 0) {
            throw new EOFException("the body ended after " + read + " of " + length + " bytes");
        }
        if (count < piece.length || read == length) {
            close();
        }
        return count == 0 ? null : count == piece.length ? piece : Arrays.copyOf(piece, count);
    }

    synchronized void close() {
        closed = true;
        try {
            closer.close();
        } catch (IOException e) {
            LOG.debug("The source of a reply could not be closed", e);
        }
    }
}
