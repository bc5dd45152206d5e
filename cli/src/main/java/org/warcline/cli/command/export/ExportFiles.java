package org.warcline.cli.command.export;

import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.SplitWriter;
import org.warcline.warc.record.WarcRecord;

/** Saves an export. Its files get their names only once all are whole, and overwrite nothing. */
final class ExportFiles implements Closeable {
    private final Path file;
    private final @Nullable Long limit;
    private final Path drafts;
    private final @Nullable Path checksumFile;

    /** @param limit the size at which it is split, if it is */
    ExportFiles(Path file, @Nullable Long limit, boolean withChecksums) throws IOException {
        this.file = file;
        this.limit = limit;
        this.checksumFile = withChecksums ? file.resolveSibling(file.getFileName() + ".sha256") : null;
        for (Path name : Arrays.asList(limit == null ? file : part(0), checksumFile)) {
            if (name != null && Files.exists(name)) {
                throw new IOException(name + " is there already. Remove it, or give another name.");
            }
        }
        this.drafts = Files.createTempDirectory(
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent())), ".exporting-");
    }

    private Path part(int number) {
        return file.resolveSibling(file.getFileName()
                .toString()
                .replaceFirst("\\.warc\\.gz$", String.format(Locale.ROOT, "-%05d.warc.gz", number)));
    }

    @Nullable
    Path checksumFile() {
        return checksumFile;
    }

    /** Saves the files of a ZIP file's one folder. */
    List<Path> unpack(InputStream export) throws IOException {
        Path folder = Files.createDirectory(drafts.resolve("whole"));
        List<Path> files = new ArrayList<>();
        ZipInputStream zip = new ZipInputStream(export);
        for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
            Path path = folder.resolve(entry.getName().substring(entry.getName().indexOf('/') + 1))
                    .normalize();
            if (!path.startsWith(folder.normalize())) {
                throw new IOException("The server has sent a file that would lie outside " + file + ".");
            }
            Files.createDirectories(requireNonNull(path.getParent()));
            Files.copy(zip, path);
            files.add(file.resolve(folder.normalize().relativize(path)));
        }
        // Only the end of the reply shows that no file is missing.
        ByteStreams.exhaust(export);
        Files.move(folder, file);
        return withChecksums(files);
    }

    private List<Path> withChecksums(List<Path> written) throws IOException {
        if (checksumFile != null) {
            Path beside = requireNonNull(checksumFile.toAbsolutePath().getParent());
            StringBuilder lines = new StringBuilder();
            for (Path one : written) {
                lines.append(Digest.of(Digest.SHA_256, one).hex())
                        .append("  ")
                        .append(beside.relativize(one.toAbsolutePath()))
                        .append('\n');
            }
            Files.move(Files.writeString(drafts.resolve("checksums"), lines), checksumFile);
        }
        return written;
    }

    List<Path> write(InputStream export) throws IOException {
        Path whole = drafts.resolve("whole");
        Files.copy(export, whole);
        if (limit == null) {
            return withChecksums(List.of(Files.move(whole, file)));
        }
        List<Path> parts = new ArrayList<>();
        SplitWriter writer = new SplitWriter(
                () -> {
                    Path part = part(parts.size());
                    parts.add(part);
                    return new BufferedOutputStream(Files.newOutputStream(drafts.resolve(part.getFileName())));
                },
                limit);
        try (MemberFile records = new MemberFile(new FolderStore(drafts), new Scratch(drafts), "whole");
                MemberFile ahead = new MemberFile(new FolderStore(drafts), new Scratch(drafts), "whole")) {
            ahead.next();
            boolean pairsWithNext = false;
            for (WarcRecord record; (record = records.next()) != null; ) {
                WarcRecord next = ahead.next();
                // The answer to a POST is keyed by the request beside it.
                pairsWithNext = !pairsWithNext && next != null && arePair(record, next);
                if (pairsWithNext) {
                    writer.keepTogether(records.length() + ahead.length());
                }
                writer.write(record, records.member());
            }
        } finally {
            writer.finish();
        }
        for (Path part : parts) {
            Files.move(drafts.resolve(part.getFileName()), part);
        }
        return withChecksums(parts);
    }

    private static boolean arePair(WarcRecord one, WarcRecord other) {
        return Objects.equals(one.target(), other.target())
                && one.type().equals("request") != other.type().equals("request");
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(drafts, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
