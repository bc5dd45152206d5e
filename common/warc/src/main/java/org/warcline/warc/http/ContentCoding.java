package org.warcline.warc.http;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.base.Ascii;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.record.Header;

/** Undoes Content-Encoding. A label that the bytes belie is ignored: crawlers often store a body decoded. */
public final class ContentCoding {
    private static final int TRIAL = 64 << 10;

    private ContentCoding() {}

    /** Closing the result closes the payload. */
    public static InputStream decode(InputStream payload, @Nullable Header http) throws IOException {
        String[] codings = http == null
                ? new String[0]
                : String.join(",", http.all("content-encoding")).split(",");
        InputStream decoded = payload;
        for (int i = codings.length - 1; i >= 0; i--) {
            decoded = undo(Ascii.toLowerCase(codings[i].trim()), decoded);
        }
        return decoded;
    }

    private static InputStream undo(String coding, InputStream in) throws IOException {
        if (!Set.of("gzip", "x-gzip", "deflate", "br", "zstd").contains(coding)) {
            return in;
        }
        byte[] start = in.readNBytes(TRIAL);
        InputStream again = new SequenceInputStream(new ByteArrayInputStream(start), in);
        try (InputStream trial = open(coding, start, new ByteArrayInputStream(start))) {
            if (trial.readNBytes(256).length == 0 && start.length > 32) {
                return again;
            }
        } catch (IOException belied) {
            return again;
        }
        return open(coding, start, again);
    }

    private static InputStream open(String coding, byte[] start, InputStream in) throws IOException {
        return switch (coding) {
            case "br" -> new BrotliInputStream(in);
            case "zstd" -> new ZstdInputStreamNoFinalizer(in);
            case "deflate" -> {
                // Servers send both the zlib format that the standard means and bare deflate data.
                boolean zlib = start.length > 1
                        && (start[0] & 0x0f) == 8
                        && ((start[0] & 0xff) * 256 + (start[1] & 0xff)) % 31 == 0;
                Inflater inflater = new Inflater(!zlib);
                yield Pieces.of(new InflaterInputStream(in, inflater), inflater::end);
            }
            default -> new GZIPInputStream(in, 8192);
        };
    }
}
