package org.warcline.warc.framing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.compression.ZstdDecoder;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Span;
import org.warcline.warc.record.Digest;

/** Finds every record of one submitted file, whatever its format and however it is damaged. */
public final class Framer {
    private static final int WINDOW = 4 << 20;
    private static final int PEEK = 4096;

    private final Scratch scratch;
    private final long sizeLimit;
    private final Splitter splitter;
    private final MessageDigest uncompressed = Digest.start(Digest.SHA_256);
    private long uncompressedSize;
    private @Nullable Packing outerPacking;

    /**
     * @param seed what the IDs of migrated records come from
     * @param sizeLimit the most that the file may hold once uncompressed
     */
    public Framer(String seed, Scratch scratch, long sizeLimit, FramingListener listener) {
        this.scratch = scratch;
        this.sizeLimit = sizeLimit;
        this.splitter = new Splitter(seed, listener);
    }

    /** @throws RefusedException if the file holds not even the start of a record, or holds too much */
    public Framing frame(Path file) throws IOException {
        Container container = frame(file, null, 1, Long.MAX_VALUE);
        if (container == null || !splitter.hasSeenRecord()) {
            boolean empty = Files.size(file) == 0
                    || (container == Container.GZIP && uncompressedSize == 0 && !splitter.hasSeenDamage());
            throw new RefusedException(
                    empty
                            ? "the file is empty. Check that it was copied whole."
                            : "no WARC or ARC record was found in it. Submit WARC, ARC or WACZ files, as they are or in gzip, zstd, xz, bzip2, LZ4, ZIP or tar. Unpack any other first.");
        }
        return splitter.result(
                container,
                outerPacking == null ? null : outerPacking.label,
                uncompressedSize,
                Digest.of(uncompressed).hex());
    }

    /**
     * Frames a submitted file or an entry of a package, and returns its container if it has one.
     *
     * @param checked how many of its bytes came before any damage to what it was unpacked from
     */
    @Nullable
    Container frame(Path file, @Nullable String entry, int depth, long checked) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(file)) {
            Bytes bytes = Bytes.of(input, WINDOW);
            Packing packing = Packing.of(bytes).orElse(null);
            if (packing != null) {
                outerPacking = entry == null ? packing : outerPacking;
                return new Unpacker(this, splitter, scratch, packing, bytes, entry, depth).unpack();
            }
            Container container = Container.ofSoundFile(bytes).orElse(null);
            if (container == Container.WACZ && new Wacz(this, splitter, scratch).unpack(file, entry, depth)) {
                return container;
            }
            // A package that is cut has no directory, but its WARC files are stored as they are and can be found.
            if (container == null || container == Container.WACZ) {
                container = Container.ofDamagedFile(bytes).orElse(null);
            }
            splitter.beginFile();
            if (container == Container.PLAIN) {
                checkSize(bytes.size());
                splitter.split(counted(new Run(bytes, Math.min(checked, bytes.size()), entry, null)));
            } else if (container != null) {
                try (Decoder decoder = container == Container.GZIP ? new GzipDecoder() : new ZstdDecoder();
                        Spool spool = new Spool(scratch)) {
                    for (long at = 0; at < bytes.size(); spool.clear()) {
                        at = frameRun(bytes, at, entry, decoder, spool);
                    }
                }
            }
            return container;
        }
    }

    /** Decodes units until the next one begins a record, frames what they hold, and returns where to go on. */
    private long frameRun(Bytes input, long start, @Nullable String entry, Decoder decoder, Spool spool)
            throws IOException {
        long at = start;
        long checked = 0;
        try {
            at = decoder.decode(input, at, spool, this::checkSize);
            checked = spool.size();
            Span span = new Span(entry, start, at - start, null);
            if (checked == 0) {
                splitter.report(Fault.PADDING.at(span, "these bytes hold no data once uncompressed"));
                return at;
            }
            Run sole = new Run(spool.bytes(), checked, entry, span);
            boolean isMember = entry == null && decoder instanceof GzipDecoder;
            if (splitter.takeIfSole(sole, isMember ? input.slice(start, at).checksum() : null)) {
                counted(sole);
                return at;
            }
            while (at < input.size() && !splitter.startsRecord(decoder.peek(input, at, PEEK))) {
                at = decoder.decode(input, at, spool, this::checkSize);
                checked = spool.size();
            }
            splitter.split(counted(new Run(spool.bytes(), checked, entry, new Span(entry, start, at - start, null))));
            return at;
        } catch (UndecodableException damage) {
            long next = decoder.seek(input, at + 1);
            splitter.split(counted(new Run(spool.bytes(), checked, entry, new Span(entry, start, next - start, null))));
            splitter.report(Fault.BAD_COMPRESSION.at(
                    new Span(entry, at, next - at, null), requireNonNull(damage.getMessage())));
            return next;
        }
    }

    private Run counted(Run run) throws IOException {
        run.bytes().feed(uncompressed::update);
        uncompressedSize += run.bytes().size();
        return run;
    }

    void checkSize(long more) throws RefusedException {
        if (more > sizeLimit - uncompressedSize) {
            throw RefusedException.tooLarge(sizeLimit);
        }
    }
}
