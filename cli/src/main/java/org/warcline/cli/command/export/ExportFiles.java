package org.warcline.cli.command.export;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.record.SplitWriter;
import org.warcline.warc.record.WarcRecord;

/** Saves an export. Its files get their names only once all are whole, and overwrite nothing. */
final class ExportFiles implements Closeable {
    private final Path file;
    private final @Nullable Long limit;
    private final Path drafts;

    /** @param limit the size at which it is split, if it is */
    ExportFiles(Path file, @Nullable Long limit) throws IOException {
        this.file = file;
        this.limit = limit;
        if (Files.exists(limit == null ? file : part(0))) {
            throw new IOException(
                    (limit == null ? file : part(0)) + " is there already. Remove it, or give another name.");
        }
        this.drafts = Files.createTempDirectory(
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent())), ".exporting-");
    }

    private Path part(int number) {
        return file.resolveSibling(file.getFileName()
                .toString()
                .replaceFirst("\\.warc\\.gz$", String.format(Locale.ROOT, "-%05d.warc.gz", number)));
    }

    List<Path> write(InputStream export) throws IOException {
        Path whole = drafts.resolve("whole");
        Files.copy(export, whole);
        if (limit == null) {
            return List.of(Files.move(whole, file));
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
        return parts;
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
