package org.warcline.warc.framing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.io.CountingInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Span;

/** Hands the content of a {@link Packing} to the framer: that of a compression, or the archive files of a tar file. */
record Unpacker(Framer framer, Splitter splitter, Scratch scratch) {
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

    private static <T> T decode(Callable<T> step) throws DamageException {
        try {
            return step.call();
        } catch (Exception e) {
            throw new DamageException(e);
        }
    }

    /** Whether a packing has the start of a web archive. It reads no further than that. */
    static boolean holdsRecords(Packing packing, InputStream packed, int depth) throws IOException {
        try (InputStream in = decode(() -> packing.open(packed))) {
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
        // macOS adds a resource fork beside each file.
        boolean isFork = entry.getName().matches("(?s)(.*/)?\\._[^/]*");
        return entry.isFile()
                && !entry.isLink()
                && !entry.isSymbolicLink()
                && !isFork
                && (ArchiveNames.isArchive(entry.getName()) || isStartOfArchive(start));
    }

    /** Returns the container of the first file in it that has one. */
    @Nullable
    Container unpack(Packing packing, Bytes file, @Nullable String outer, int depth) throws IOException {
        if (depth > DEEPEST) {
            splitter.report(Fault.BAD_PACKAGE_ENTRY.at(
                    new Span(outer, 0, file.size(), null), "packings are nested more than " + DEEPEST + " deep"));
            return null;
        }
        List<@Nullable Container> found = new ArrayList<>();
        CountingInputStream read = new CountingInputStream(file.stream());
        try (InputStream in = decode(() -> packing.open(read))) {
            if (in instanceof TarArchiveInputStream tar) {
                frameEntries(tar, outer, depth, found);
            } else {
                frame(new byte[0], in, Wacz.pathWithin(outer, "uncompressed " + packing.label), depth, found);
            }
        } catch (DamageException e) {
            String cause = "the " + packing.label + " data cannot be read to its end (" + e.getMessage() + ")";
            if (outer == null && !splitter.hasSeenRecord()) {
                throw new RefusedException(
                        cause + ", and no record comes before that. Check that the file was copied whole.");
            }
            long at = Math.max(0, read.getCount() - PIECE);
            splitter.report(Fault.BAD_COMPRESSION.at(new Span(outer, at, file.size() - at, null), cause));
        }
        return found.stream().filter(Objects::nonNull).findFirst().orElse(null);
    }

    private void frameEntries(
            TarArchiveInputStream tar, @Nullable String outer, int depth, List<@Nullable Container> found)
            throws IOException {
        for (TarArchiveEntry entry; (entry = decode(tar::getNextEntry)) != null; ) {
            byte[] start = new byte[(int) Math.min(PIECE, entry.getSize())];
            int count = Math.max(0, decode(() -> tar.read(start)));
            if (isWanted(entry, start) || ArchiveNames.isTar(entry.getName())) {
                String path = Wacz.pathWithin(outer, entry.getName());
                frame(Arrays.copyOf(start, count), tar, path, depth, found);
                if (found.get(found.size() - 1) == null && !ArchiveNames.isTar(entry.getName())) {
                    splitter.report(Fault.BAD_PACKAGE_ENTRY.at(
                            new Span(path, 0, entry.getSize(), null), "the entry holds no WARC or ARC record"));
                }
            }
        }
    }

    /** What came before any damage is framed too, and then the damage is thrown. */
    private void frame(byte[] start, InputStream rest, String path, int depth, List<@Nullable Container> found)
            throws IOException {
        Path copy = scratch.newPath();
        try {
            DamageException damage = null;
            try {
                extract(start, rest, copy);
            } catch (DamageException e) {
                damage = e;
            }
            found.add(framer.frame(copy, path, depth + 1, damage == null));
            if (damage != null) {
                throw damage;
            }
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private void extract(byte[] start, InputStream rest, Path copy) throws IOException {
        try (OutputStream out = Files.newOutputStream(copy)) {
            // Small, because a decoder that fails gives nothing of the piece that it was asked for.
            byte[] piece = new byte[4096];
            write(out, start, start.length);
            long size = start.length;
            for (int count; (count = decode(() -> rest.read(piece))) >= 0; ) {
                size += count;
                framer.checkSize(size);
                write(out, piece, count);
            }
        }
    }

    private void write(OutputStream out, byte[] piece, int count) throws IOException {
        try {
            out.write(piece, 0, count);
        } catch (IOException e) {
            throw WriteFailedException.in(scratch.folder(), e);
        }
    }
}
