package org.warcline.cli.command.ingest;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.Resubmitted;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Totals;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;
import org.warcline.warc.framing.ArchiveNames;

/**
 * The result of an ingest.
 *
 * @param location where the collection's files are, if any was taken
 * @param totals of the files that were new to the collection, but for the size on disk, which is that of all of it
 */
record IngestResult(
        String collection,
        @Nullable String location,
        double seconds,
        Totals totals,
        List<Ingested> files,
        List<String> refused,
        List<String> skipped) {
    private static final int SHOWN = 5;

    /**
     * @param known whether the collection had these bytes already
     * @param links what its records lead to that the collection lacks
     * @param resubmitted what a known file has mended or added
     * @param supersedes the names and IDs of the damaged or unfinished files whose records it holds
     */
    record Ingested(
            String path,
            boolean known,
            Receipt receipt,
            @Nullable Findings links,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean createdCollection,
            @Nullable Resubmitted resubmitted,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> supersedes) {
        Ingested with(Receipt later) {
            return new Ingested(path, known, later, links, createdCollection, resubmitted, supersedes);
        }
    }

    int exitCode() {
        return totals.damage() > 0
                        || !refused.isEmpty()
                        || resubmitted().anyMatch(one -> !one.unmended().isEmpty())
                ? ExitCode.DAMAGED_OR_REFUSED
                : ExitCode.DONE;
    }

    private Stream<Resubmitted> resubmitted() {
        return files.stream().map(Ingested::resubmitted).filter(Objects::nonNull);
    }

    void print(Terminal terminal) throws IOException {
        SummaryPrinter report = new SummaryPrinter(terminal);
        List<Ingested> added = files.stream().filter(file -> !file.known).toList();
        for (Ingested file : added) {
            if (file.receipt.supersededBy() != null) {
                if (files.stream()
                        .noneMatch(other -> other.supersedes.contains(Concern.subjectOf(file.receipt.accepted())))) {
                    report.superseded(file.path, file.receipt.supersededBy());
                }
                continue;
            }
            report.findings(file.path, file.receipt.accepted().findings());
            if (file.links != null) {
                report.findings(file.path, file.links);
            }
            report.failures(file.path, file.receipt);
        }
        for (Ingested file : files) {
            for (String other : file.supersedes) {
                terminal.line("superseded: %s: %s holds all its records, and is listed in its place"
                        .formatted(other, file.path));
            }
            if (file.resubmitted != null) {
                if (file.resubmitted.takenIn()) {
                    terminal.line("taken in: %s was adopted, and is now stored in the archive".formatted(file.path));
                }
                for (String path : file.resubmitted.mended()) {
                    terminal.line("mended: %s, from %s".formatted(path, file.path));
                }
                for (String sentence : file.resubmitted.unmended()) {
                    terminal.line("not mended: %s: %s".formatted(file.path, sentence));
                }
            }
        }
        if (files.stream().anyMatch(Ingested::createdCollection)) {
            terminal.line("Created the collection \"" + collection + "\".");
        }
        if (added.isEmpty() && resubmitted().anyMatch(Resubmitted::takenIn)) {
            terminal.line("The collection \"" + collection + "\" has the same captures as before.");
        } else if (added.isEmpty()) {
            terminal.line((resubmitted().findAny().isPresent() ? "No new file" : "Nothing")
                    + " was added to the collection \"" + collection + "\".");
        } else {
            terminal.line("Ingested %s into the collection \"%s\" in %s."
                    .formatted(
                            HumanFormat.count(added.size(), "file"),
                            collection,
                            HumanFormat.duration(Duration.ofMillis((long) (seconds * 1000)))));
            report.totals(
                    totals,
                    added.stream().map(Ingested::links).filter(Objects::nonNull).toList(),
                    false,
                    " in the whole collection");
        }
        if (files.size() > added.size()) {
            report.row(
                    "Known",
                    HumanFormat.count(files.size() - added.size(), "file") + " that the collection had already");
        }
        long mended = resubmitted().mapToLong(one -> one.mended().size()).sum();
        if (mended > 0) {
            report.row("Mended", HumanFormat.count(mended, "stored file"));
        }
        long madeExact = resubmitted().filter(Resubmitted::madeExact).count();
        if (madeExact > 0) {
            report.row(
                    "Now exact",
                    HumanFormat.count(madeExact, "file") + " that could be restored only with the same content");
        }
        if (!refused.isEmpty()) {
            report.row("Refused", HumanFormat.count(refused.size(), "path"));
        }
        if (!skipped.isEmpty()) {
            // One that is named nearly like an archive is always listed.
            List<String> shown = IntStream.range(0, skipped.size())
                    .filter(place -> place < SHOWN || ArchiveNames.resemblesArchive(skipped.get(place)))
                    .mapToObj(skipped::get)
                    .toList();
            report.row(
                    "Skipped",
                    HumanFormat.count(skipped.size(), "other file") + ": " + String.join(", ", shown)
                            + (skipped.size() > shown.size() ? ", ..." : ""));
        }
        if (location != null) {
            report.row("Files", location);
        }
    }
}
