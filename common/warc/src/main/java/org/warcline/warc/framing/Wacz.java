package org.warcline.warc.framing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Span;

/** Hands the archive files of a WACZ package to the framer, in the package's order. */
record Wacz(Framer framer, Splitter splitter, Scratch scratch) {
    /** Stands between the path of a package and that of an entry in it. */
    static final String WITHIN = "!/";

    private static final int DEEPEST = 3;

    static String pathWithin(@Nullable String outer, String name) {
        return (outer == null ? "" : outer + WITHIN) + Ascii.truncate(name, 300, "...");
    }

    static boolean isPackage(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
            return zip.stream().anyMatch(entry -> ArchiveNames.isArchive(entry.getName()));
        } catch (ZipException | EOFException unreadable) {
            return false;
        }
    }

    /** Returns false if the file cannot be opened as a ZIP file. */
    boolean unpack(Path file, @Nullable String outer, int depth) throws IOException {
        if (depth > DEEPEST) {
            report(outer, Files.size(file), "packages are nested more than " + DEEPEST + " deep");
            return true;
        }
        ZipFile zip;
        try {
            // Latin-1 applies only to names that are not flagged as UTF-8, and cannot fail.
            zip = new ZipFile(file.toFile(), ISO_8859_1);
        } catch (ZipException | EOFException unreadable) {
            return false;
        }
        try (zip) {
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = entries.nextElement();
                // macOS adds a resource fork under the name of each file that it zips.
                if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
                    frame(zip, entry, pathWithin(outer, entry.getName()), depth);
                }
            }
        }
        return true;
    }

    private void frame(ZipFile zip, ZipEntry entry, String path, int depth) throws IOException {
        Path copy = scratch.newPath();
        try {
            if (extract(zip, entry, path, copy) && framer.frame(copy, path, depth + 1, Long.MAX_VALUE) == null) {
                report(path, Files.size(copy), "the entry holds no WARC or ARC record");
            }
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Returns false for the entries that are no archive files, such as indexes and page lists. */
    private boolean extract(ZipFile zip, ZipEntry entry, String path, Path copy) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                OutputStream out = Files.newOutputStream(copy)) {
            byte[] piece = in.readNBytes(64 << 10);
            if (Container.ofSoundFile(Bytes.of(piece)).isEmpty() && !ArchiveNames.isArchive(entry.getName())) {
                return false;
            }
            for (long size = 0; piece.length > 0; piece = in.readNBytes(64 << 10)) {
                size += piece.length;
                framer.checkSize(size);
                try {
                    out.write(piece);
                } catch (IOException e) {
                    throw WriteFailedException.in(scratch.folder(), e);
                }
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                report(path, entry.getSize(), "the entry fails its CRC check");
            }
        } catch (ZipException | EOFException damaged) {
            report(path, entry.getSize(), "the entry cannot be unpacked to its end (" + damaged.getMessage() + ")");
        }
        return Files.exists(copy);
    }

    private void report(@Nullable String path, long size, String cause) throws IOException {
        splitter.report(Fault.BAD_PACKAGE_ENTRY.at(new Span(path, 0, size, null), cause));
    }
}
