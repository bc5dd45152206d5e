package org.warcline.warc.http;

import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Header;

/** Undoes Content-Encoding. A label that the bytes belie is ignored: crawlers often store a body decoded. */
public final class ContentCoding {
    private static final Set<String> KNOWN = Set.of("gzip", "x-gzip", "deflate", "br", "zstd");
    private static final int TRIAL = 64 << 10;

    /** Each layer takes a decoder's memory. */
    private static final int MOST_LAYERS = 8;

    private ContentCoding() {}

    /** Closing the result closes the payload. */
    public static InputStream decode(InputStream payload, @Nullable Header http) throws IOException {
        return decode(payload, http == null ? List.of() : Response.members(http, "content-encoding"));
    }

    static InputStream decode(InputStream payload, List<String> codings) throws IOException {
        return undo(payload, codings, new ArrayList<>());
    }

    /** Those of some codings that a payload does have, in the order in which they were applied. It closes the payload. */
    static List<String> real(InputStream payload, List<String> codings) throws IOException {
        List<String> undone = new ArrayList<>();
        undo(payload, codings, undone).close();
        return undone;
    }

    static boolean isKnown(String coding) {
        return KNOWN.contains(coding);
    }

    /** Whether a failure comes from the bytes that a decoder was given, and not from reading them. */
    static boolean isOfDecoder(IOException failure) {
        return failure instanceof EOFException
                || failure instanceof ZipException
                || failure instanceof ZstdIOException
                || String.valueOf(failure.getMessage()).startsWith("Brotli");
    }

    private static InputStream undo(InputStream payload, List<String> codings, List<String> undone) throws IOException {
        InputStream decoded = payload;
        for (String coding : Lists.reverse(codings)) {
            if (isKnown(coding) && undone.size() < MOST_LAYERS) {
                byte[] start = new ReadableStart(decoded).readNBytes(TRIAL);
                decoded = new SequenceInputStream(new ByteArrayInputStream(start), decoded);
                if (fits(coding, start)) {
                    decoded = open(coding, start, decoded);
                    undone.add(0, coding);
                }
            }
        }
        return decoded;
    }

    private static boolean fits(String coding, byte[] start) {
        InputStream given = new ByteArrayInputStream(start);
        try (InputStream trial = open(coding, start, given)) {
            try {
                return trial.readNBytes(256).length > 0 || start.length <= 32;
            } catch (IOException e) {
                // The header of gzip has been read, so it is gzip that is cut. Brotli may need more before it gives
                // any.
                return (coding.endsWith("gzip") && e instanceof EOFException)
                        || (coding.equals("br") && start.length == TRIAL && given.available() == 0);
            }
        } catch (IOException belied) {
            return false;
        }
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
                yield new InflaterInputStream(in, inflater) {
                    @Override
                    public void close() throws IOException {
                        inflater.end();
                        super.close();
                    }
                };
            }
            default -> new GZIPInputStream(in, 8192);
        };
    }
}
