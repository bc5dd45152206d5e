package org.warcline.convert.workers.protocol;

import java.io.EOFException;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.ReadableStart;
import org.warcline.warc.http.Response;

/**
 * A payload as converters see it, without its Content-Encoding.
 *
 * @param defect why these are not all of its bytes, if they are not
 * @param isCut whether the defect is only that its compressed form stops short
 */
public record DecodedPayload(
        Bytes bytes,
        String url,
        String contentType,
        @Nullable String defect,
        boolean isCut) {
    /** It is valid while the response and the spool are. */
    public static DecodedPayload of(Response response, String url, Spool spool, long sizeLimit) throws IOException {
        String contentType = Objects.toString(response.contentType(), "");
        String tooLarge = "it is larger than the limit of " + sizeLimit + " bytes";
        if (response.isPlain()) {
            Bytes body = response.body();
            return new DecodedPayload(
                    body.slice(0, Math.min(body.size(), sizeLimit)),
                    url,
                    contentType,
                    body.size() > sizeLimit ? tooLarge : null,
                    false);
        }
        spool.clear();
        // What came before any damage still tells the format.
        try (ReadableStart in = new ReadableStart(response.decoded())) {
            byte[] piece = new byte[16 << 10];
            for (int count; spool.size() <= sizeLimit && (count = in.read(piece)) >= 0; ) {
                spool.write(piece, 0, count);
            }
            IOException failure = in.failure();
            return failure == null
                    ? new DecodedPayload(
                            spool.bytes(), url, contentType, spool.size() > sizeLimit ? tooLarge : null, false)
                    : new DecodedPayload(
                            spool.bytes(),
                            url,
                            contentType,
                            "its Content-Encoding cannot be undone: " + Failures.describe(failure),
                            spool.size() > 0 && (failure instanceof EOFException || response.fragment() != null));
        }
    }
}
