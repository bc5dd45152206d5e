package org.warcline.convert.workers.protocol;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.ContentCoding;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;

/**
 * A payload as converters see it, without its Content-Encoding.
 *
 * @param defect why these are not all of its bytes, if they are not
 */
public record DecodedPayload(
        Bytes bytes,
        String url,
        String contentType,
        @Nullable String defect) {
    /** It is valid while the record and the spool are. */
    public static DecodedPayload of(WarcRecord record, Spool spool, long sizeLimit) throws IOException {
        Payload payload = Payload.of(record);
        String url = requireNonNullElse(record.target(), "");
        String contentType = Ascii.truncate(
                requireNonNullElse(
                        requireNonNullElse(payload.http(), record.header()).first("content-type"), ""),
                500,
                "");
        String tooLarge = "it is larger than the limit of " + sizeLimit + " bytes";
        if (!payload.isChunked() && (payload.http() == null || payload.http().first("content-encoding") == null)) {
            Bytes body = payload.body();
            return new DecodedPayload(
                    body.slice(0, Math.min(body.size(), sizeLimit)),
                    url,
                    contentType,
                    body.size() > sizeLimit ? tooLarge : null);
        }
        spool.clear();
        try (InputStream in = ContentCoding.decode(payload.stream(), payload.http())) {
            byte[] piece = new byte[32 << 10];
            while (spool.size() <= sizeLimit) {
                int count;
                try {
                    count = in.read(piece);
                } catch (IOException e) {
                    // What came before the damage still tells the format.
                    return new DecodedPayload(
                            spool.bytes(),
                            url,
                            contentType,
                            "its Content-Encoding cannot be undone: " + Failures.describe(e));
                }
                if (count < 0) {
                    return new DecodedPayload(spool.bytes(), url, contentType, null);
                }
                spool.write(piece, 0, count);
            }
            return new DecodedPayload(spool.bytes(), url, contentType, tooLarge);
        }
    }
}
