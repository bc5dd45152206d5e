package org.warcline.cli.command.export;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.export.ExportFormat;
import org.warcline.cli.terminal.UsageException;

/** Tells the format of an export, and refuses a name that would mislead about it. */
final class ExportNames {
    private ExportNames() {}

    /** @param asked as it was typed, or null to go by the name */
    static ExportFormat formatOf(Path file, @Nullable String asked, boolean isSplit) {
        String name = String.valueOf(file.getFileName());
        Optional<ExportFormat> named = Arrays.stream(ExportFormat.values())
                .filter(one -> !one.isFolder() && name.endsWith(one.ending()))
                .findAny();
        ExportFormat format = asked == null
                ? named.orElseThrow(
                        () -> new UsageException(
                                "--to needs a name that ends in .warc.gz or .wacz, or in .xml for MARC records. For a bag or for tables, give --format."))
                : Arrays.stream(ExportFormat.values())
                        .filter(one -> Ascii.equalsIgnoreCase(one.label(), asked))
                        .findAny()
                        .orElseThrow(
                                () -> new UsageException("--format must be warc, wacz, bagit, parquet or marcxml."));
        if (isSplit && format != ExportFormat.WARC) {
            throw new UsageException("--to needs a name that ends in .warc.gz, since only WARC can be split.");
        }
        if (format.isFolder()
                ? named.isPresent()
                : !name.endsWith(format.ending()) && !(format == ExportFormat.MARCXML && name.endsWith(".marcxml"))) {
            throw new UsageException("For %s, --to needs %s."
                    .formatted(
                            format.label(),
                            format.isFolder()
                                    ? "a folder, or a name that ends in .zip"
                                    : "a name that ends in " + format.ending()));
        }
        return format;
    }
}
