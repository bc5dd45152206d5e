package org.warcline.warc.framing;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.ZstdDecoder;

/** What is around the records of a file, told by its content and never by its name. */
public enum Container {
    @JsonProperty("plain")
    PLAIN,
    @JsonProperty("gzip")
    GZIP,
    @JsonProperty("zstd")
    ZSTD,
    @JsonProperty("wacz")
    WACZ;

    /** How much of a file's start is enough for {@link #ofSoundFile}, and how far damage there is looked past. */
    public static final int START = 1 << 20;

    /** The container of a file that begins as a web archive does. */
    public static Optional<Container> ofSoundFile(Bytes file) throws IOException {
        if (file.holds(0, "PK\3\4")) {
            return Optional.of(WACZ);
        }
        if (ZstdDecoder.startsAt(file, 0)) {
            return Optional.of(ZSTD);
        }
        if (file.holds(0, GzipDecoder.MAGIC)) {
            try (GzipDecoder gzip = new GzipDecoder()) {
                Bytes start = file.slice(0, Math.min(file.size(), START));
                return Dialect.of(gzip.peek(file, gzip.seek(start, 0), 4096), 0).map(dialect -> GZIP);
            }
        }
        return Dialect.of(file, 0).map(dialect -> PLAIN);
    }

    /** Like {@link #ofSoundFile}, but it also looks inside ZIP, tar and compressed files, of which most are something else. */
    public static boolean holdsRecords(Path path) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(path)) {
            return holdsRecords(path, Bytes.of(input));
        }
    }

    private static boolean holdsRecords(Path path, Bytes file) throws IOException {
        Packing packing = Packing.of(file).orElse(null);
        if (packing != null) {
            return Unpacker.holdsRecords(packing, file.from(packing.pastFilling(file, 0)).stream(), 1);
        }
        Container container = ofSoundFile(file).orElse(null);
        if (container == WACZ) {
            return Wacz.isPackage(path);
        }
        if (container == ZSTD) {
            ZstdDecoder zstd = new ZstdDecoder();
            return file.at(0) != zstd.magic()
                    || Dialect.of(zstd.peek(file, 0, 4096), 0).isPresent();
        }
        return container != null;
    }

    /** The container to try on a file whose start may be damaged: that of the first record to be seen. */
    static Optional<Container> ofDamagedFile(Bytes file) throws IOException {
        if (file.holds(0, GzipDecoder.MAGIC)) {
            return Optional.of(GZIP);
        }
        try (GzipDecoder gzip = new GzipDecoder()) {
            // A cut package may begin with a long index, and a failing disk zeroes whole blocks.
            boolean goesFar = file.holds(0, "PK\3\4") || file.holds(0, "\0".repeat(512));
            for (long at = 0; at < file.size() && (goesFar || at < START); at++) {
                if (Dialect.of(file, at).isPresent()) {
                    return Optional.of(PLAIN);
                }
                if (file.holds(at, GzipDecoder.MAGIC)
                        && Dialect.of(gzip.peek(file, at, 4096), 0).isPresent()) {
                    return Optional.of(GZIP);
                }
                if (at > 0 && at < START && ZstdDecoder.startsAt(file, at)) {
                    return Optional.of(ZSTD);
                }
            }
        }
        return Optional.empty();
    }
}
