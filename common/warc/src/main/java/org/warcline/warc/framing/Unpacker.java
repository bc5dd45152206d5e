package org.warcline.warc.framing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.io.CountingInputStream;
import com.google.common.math.LongMath;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Span;

/** Hands the content of a {@link Packing} to the framer: that of a compression, or the archive files of a tar file. */
final class Unpacker {
    private static final int PIECE = 64 << 10;

    /** A tar file in xz, of packages that hold packages. */
    private static final int DEEPEST = 4;

    /** The decoders throw all kinds of exception at damage. */
    private static final class DamageException extends IOException {
        private static final long serialVersionUID = 1L;

        DamageException(Exception cause) {
            super(
                    cause instanceof EOFException
                            ? "it ends too soon"
                            : requireNonNullElse(cause.getMessage(), "it is corrupt"),
                    cause);
        }
    }

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Framer framer;
    private final Splitter splitter;
    private final Scratch scratch;
    private final Packing packing;
    private final Bytes file;
    private final @Nullable String outer;
    private final int depth;

    /** Where in the file the present stream begins. */
    private long at;

    /** How much of the present content has been written, and how much of that a checksum or an entry's end vouches for. */
    private long written;

    private long checked;
    private @Nullable Container first;

    Unpacker(
            Framer framer,
            Splitter splitter,
            Scratch scratch,
            Packing packing,
            Bytes file,
            @Nullable String outer,
            int depth) {
        this.framer = framer;
        this.splitter = splitter;
        this.scratch = scratch;
        this.packing = packing;
        this.file = file;
        this.outer = outer;
        this.depth = depth;
    }

    private static <T> T decode(Callable<T> step) throws DamageException {
        try {
            return step.call();
        } catch (Exception e) {
            throw new DamageException(e);
        }
    }

    /** Whether a packing has the start of a web archive. It reads no further than that. */
    static boolean holdsRecords(Packing packing, InputStream packed, int depth) throws IOException {
        try (InputStream in = decode(() -> packing.open(new BufferedInputStream(packed, PIECE)))) {
            if (in instanceof TarArchiveInputStream tar) {
                for (TarArchiveEntry entry; (entry = decode(tar::getNextEntry)) != null; ) {
                    if (isWanted(entry, decode(() -> tar.readNBytes(PIECE)))) {
                        return true;
                    }
                }
                return false;
            }
            byte[] start = decode(() -> in.readNBytes(PIECE));
            Packing inner = Packing.of(Bytes.of(start)).orElse(null);
            return inner == null
                    ? isStartOfArchive(start)
                    : depth < DEEPEST
                            && holdsRecords(
                                    inner, new SequenceInputStream(new ByteArrayInputStream(start), in), depth + 1);
        } catch (DamageException e) {
            return false;
        }
    }

    /** Most ZIP and zstd files are something else, so those count only by their names. */
    private static boolean isStartOfArchive(byte[] start) throws IOException {
        return Container.ofSoundFile(Bytes.of(start))
                .filter(found -> found == Container.PLAIN || found == Container.GZIP)
                .isPresent();
    }

    private static boolean isWanted(TarArchiveEntry entry, byte[] start) throws IOException {
        return entry.isFile()
                && !entry.isLink()
                && !entry.isSymbolicLink()
                && !ArchiveNames.isResourceFork(entry.getName())
                && (ArchiveNames.isArchive(entry.getName()) || isStartOfArchive(start));
    }

    /** Returns the container of the first file in it that has one. */
    @Nullable
    Container unpack() throws IOException {
        if (depth > DEEPEST) {
            splitter.report(Fault.BAD_PACKAGE_ENTRY.at(
                    new Span(outer, 0, file.size(), null), "packings are nested more than " + DEEPEST + " deep"));
            return null;
        }
        try {
            if (packing == Packing.TAR) {
                eachStream(tar -> frameEntries((TarArchiveInputStream) tar));
            } else {
                frame(Wacz.pathWithin(outer, "uncompressed " + packing.label), out -> eachStream(in -> copy(in, out)));
            }
        } catch (DamageException e) {
            String cause =
                    "the " + packing.label + " data from here on cannot be read to its end (" + e.getMessage() + ")";
            if (outer == null && !splitter.hasSeenRecord()) {
                throw new RefusedException("at offset " + at + ", " + cause
                        + ", and no record was found. Check that the file was copied whole.");
            }
            splitter.report(Fault.BAD_COMPRESSION.at(new Span(outer, at, file.size() - at, null), cause));
        }
        return first;
    }

    private interface StreamReader {
        void read(InputStream in) throws IOException;
    }

    /** Files are often joined with cat. */
    private void eachStream(StreamReader reader) throws IOException {
        for (at = packing.pastFilling(file, 0); at < file.size(); ) {
            CountingInputStream packed =
                    new CountingInputStream(new BufferedInputStream(file.from(at).stream(), PIECE));
            try (InputStream in = decode(() -> packing.open(packed))) {
                reader.read(in);
            }
            at = packing.pastFilling(file, at + packed.getCount());
        }
    }

    private void frameEntries(TarArchiveInputStream tar) throws IOException {
        long endOfEntries = 0;
        for (TarArchiveEntry entry; (entry = decode(tar::getNextEntry)) != null; ) {
            endOfEntries = tar.getBytesRead()
                    + LongMath.divide(entry.getSize(), Packing.TAR_BLOCK, RoundingMode.CEILING) * Packing.TAR_BLOCK;
            byte[] start = new byte[(int) Math.min(PIECE, entry.getRealSize())];
            int count = Math.max(0, decode(() -> tar.read(start)));
            boolean isTar = ArchiveNames.isTar(entry.getName());
            if (isTar || isWanted(entry, start)) {
                String path = Wacz.pathWithin(outer, entry.getName());
                InputStream whole = new SequenceInputStream(
                        new ByteArrayInputStream(start, 0, count), CloseShieldInputStream.wrap(tar));
                if (frame(path, out -> copy(whole, out)) == null && !isTar) {
                    splitter.report(Fault.BAD_PACKAGE_ENTRY.at(
                            new Span(path, 0, entry.getSize(), null), "the entry holds no WARC or ARC record"));
                }
            }
        }
        // Only its closing block of zeros shows that no entry is missing.
        if (tar.getBytesRead() < endOfEntries + Packing.TAR_BLOCK) {
            at = Math.min(at + endOfEntries, file.size());
            throw new DamageException(new EOFException());
        }
    }

    /** What came before any damage is framed too, and then the damage is thrown. */
    private @Nullable Container frame(String path, Content content) throws IOException {
        Path copy = scratch.newPath();
        written = 0;
        checked = 0;
        try {
            DamageException damage = null;
            try (OutputStream out = Files.newOutputStream(copy)) {
                content.writeTo(out);
            } catch (DamageException e) {
                damage = e;
            }
            Container container = framer.frame(copy, path, depth + 1, checked);
            first = first == null ? container : first;
            if (damage != null) {
                throw damage;
            }
            return container;
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private void copy(InputStream in, OutputStream out) throws IOException {
        // Small, because a decoder that fails gives nothing of the piece that it was asked for.
        byte[] piece = new byte[4096];
        for (int count; (count = decode(() -> in.read(piece))) >= 0; ) {
            written += count;
            framer.checkSize(written);
            try {
                out.write(piece, 0, count);
            } catch (IOException e) {
                throw WriteFailedException.in(scratch.folder(), e);
            }
        }
        checked = written;
    }
}
