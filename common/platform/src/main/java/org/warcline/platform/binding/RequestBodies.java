package org.warcline.platform.binding;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a body that a route takes as a stream. Micronaut gives null for an empty one. The route must close the stream
 * also when it refuses the request, or a client that is still sending would wait for ever.
 */
public final class RequestBodies {

    private RequestBodies() {}

    public static InputStream orEmpty(@Nullable InputStream body) {
        return body == null ? InputStream.nullInputStream() : body;
    }

    /** Reads and closes a body that is not meant to be large. */
    public static byte[] readAtMost(@Nullable InputStream body, int limit) throws IOException {
        try (InputStream in = orEmpty(body)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                // A client that is still sending would hear only of a broken connection.
                in.transferTo(OutputStream.nullOutputStream());
                throw tooLarge(limit);
            }
            return bytes;
        }
    }

    static HttpStatusException tooLarge(int limit) {
        return new HttpStatusException(
                HttpStatus.REQUEST_ENTITY_TOO_LARGE,
                "The request is larger than the limit of " + limit + " bytes. Send it in parts.");
    }
}
