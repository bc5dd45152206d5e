package org.warcline.warc.framing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.tukaani.xz.XZInputStream;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.ZstdDecoder;

/** A wrapping that can only be read from its start. Its content is unpacked to a scratch file, and framed from there. */
enum Packing {
    XZ("xz"),
    BZIP2("bzip2"),
    LZ4("lz4"),
    TAR("tar"),
    /** Only around a tar file or another packing. Around records, it is read member by member. */
    GZIP("gzip"),
    ZSTD("zstd");

    private static final int PEEK = 4096;

    /** Twice what the highest preset of xz needs. */
    private static final int XZ_MEMORY_KIB = 132 << 10;

    final String label;

    Packing(String label) {
        this.label = label;
    }

    static Optional<Packing> of(Bytes file) throws IOException {
        if (file.holds(0, GzipDecoder.MAGIC)) {
            try (GzipDecoder gzip = new GzipDecoder()) {
                Bytes content = gzip.peek(file, 0, PEEK);
                return content.holds(0, GzipDecoder.MAGIC) || content.holds(0, "PK\3\4")
                        ? Optional.of(GZIP)
                        : byMagic(content).map(inner -> GZIP);
            }
        }
        return ZstdDecoder.startsAt(file, 0)
                ? byMagic(new ZstdDecoder().peek(file, 0, PEEK)).map(inner -> ZSTD)
                : byMagic(file);
    }

    private static Optional<Packing> byMagic(Bytes file) throws IOException {
        byte[] start = file.slice(0, Math.min(file.size(), 512)).toArray();
        if (XZCompressorInputStream.matches(start, start.length)) {
            return Optional.of(XZ);
        }
        if (BZip2CompressorInputStream.matches(start, start.length) && file.holds(4, "1AY&SY")) {
            return Optional.of(BZIP2);
        }
        if (FramedLZ4CompressorInputStream.matches(start, start.length)) {
            return Optional.of(LZ4);
        }
        // A record may have that word just where tar has it.
        return file.holds(257, "ustar") && Dialect.of(file, 0).isEmpty() ? Optional.of(TAR) : Optional.empty();
    }

    /** All streams of a compression in a row, or a tar file's entries. */
    InputStream open(InputStream packed) throws IOException {
        InputStream in = new BufferedInputStream(packed, 64 << 10);
        return switch (this) {
            case XZ -> new XZInputStream(in, XZ_MEMORY_KIB);
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case LZ4 -> new FramedLZ4CompressorInputStream(in, true);
            case TAR -> new TarArchiveInputStream(in, UTF_8.name());
            case GZIP -> new GZIPInputStream(in);
            case ZSTD -> new ZstdInputStreamNoFinalizer(in);
        };
    }
}
