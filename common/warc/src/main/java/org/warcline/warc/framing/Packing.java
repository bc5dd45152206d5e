package org.warcline.warc.framing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.google.common.primitives.Ints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.SingleXZInputStream;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.ZstdDecoder;

/** A wrapping that can only be read from its start. Its content is unpacked to a scratch file, and framed from there. */
enum Packing {
    XZ("xz"),
    BZIP2("bzip2"),
    LZ4("lz4"),
    /** What {@code lz4 -l} writes. */
    LEGACY_LZ4("lz4"),
    TAR("tar"),
    /** Only around a tar file or another packing. Around records, it is read member by member. */
    GZIP("gzip"),
    ZSTD("zstd");

    private static final int PEEK = 4096;
    private static final String LZ4_MAGIC = "\u0004\"M\u0018";
    private static final String LEGACY_LZ4_MAGIC = "\u0002!L\u0018";
    private static final int LARGEST_LEGACY_BLOCK = 9 << 20;

    /** Twice what the highest preset of xz needs. */
    private static final int XZ_MEMORY_KIB = 132 << 10;

    static final int TAR_BLOCK = 512;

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
        if (file.holds(LZ4.pastFilling(file, 0), LZ4_MAGIC)) {
            return Optional.of(LZ4);
        }
        if (file.holds(0, LEGACY_LZ4_MAGIC)) {
            return Optional.of(LEGACY_LZ4);
        }
        // A record may have that word just where tar has it.
        return file.holds(257, "ustar") && Dialect.of(file, 0).isEmpty() ? Optional.of(TAR) : Optional.empty();
    }

    /** Where the next stream can begin: after any zeros, or for LZ4 after any skippable frames. */
    long pastFilling(Bytes file, long from) throws IOException {
        long at = from;
        while (this == LZ4 && (file.at(at) & 0xf0) == 0x50 && file.holds(at + 1, "*M\u0018") && at + 8 <= file.size()) {
            at += 8 + littleEndian(file.slice(at + 4, at + 8).toArray());
        }
        while (this != LZ4 && file.at(at) == 0) {
            at++;
        }
        return Math.min(at, file.size());
    }

    private static long littleEndian(byte[] four) {
        return Integer.toUnsignedLong(Integer.reverseBytes(Ints.fromByteArray(four)));
    }

    /** One stream of several that may stand in a row. It reads no further than that stream's end. */
    InputStream open(InputStream in) throws IOException {
        return switch (this) {
            case XZ -> new SingleXZInputStream(in, XZ_MEMORY_KIB);
            case BZIP2 -> new BZip2CompressorInputStream(in);
            case LZ4 -> new FramedLZ4CompressorInputStream(in);
            case LEGACY_LZ4 -> new Pieces(() -> nextLegacyBlock(in), in);
            case TAR -> new TarArchiveInputStream(in, TAR_BLOCK, UTF_8.name());
            case GZIP -> new GzipCompressorInputStream(in, true);
            case ZSTD -> new ZstdInputStreamNoFinalizer(in);
        };
    }

    /** Each block follows its size. The magic number is too large to be one. */
    private static @Nullable InputStream nextLegacyBlock(InputStream in) throws IOException {
        byte[] size = in.readNBytes(4);
        if (new String(size, ISO_8859_1).equals(LEGACY_LZ4_MAGIC)) {
            return InputStream.nullInputStream();
        }
        if (size.length > 0 && (size.length < 4 || littleEndian(size) > LARGEST_LEGACY_BLOCK)) {
            throw new IOException("no block begins here");
        }
        return size.length == 0
                ? null
                : new BlockLZ4CompressorInputStream(new ByteArrayInputStream(in.readNBytes((int) littleEndian(size))));
    }
}
