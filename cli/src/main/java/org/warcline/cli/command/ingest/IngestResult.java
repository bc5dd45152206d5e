package org.warcline.cli.command.ingest;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Totals;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;

/**
 * The result of an ingest.
 *
 * @param location where the collection's files are, if any was taken
 * @param totals of the files that were new to the collection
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
     */
    record Ingested(
            String path,
            boolean known,
            Receipt receipt,
            @Nullable Findings links) {}

    int exitCode() {
        return totals.damage() > 0 || !refused.isEmpty() ? ExitCode.DAMAGED_OR_REFUSED : ExitCode.DONE;
    }

    void print(Terminal terminal) throws IOException {
        SummaryPrinter report = new SummaryPrinter(terminal);
        List<Ingested> added = files.stream().filter(file -> !file.known).toList();
        for (Ingested file : added) {
            report.findings(file.path, file.receipt.accepted().findings());
            if (file.links != null) {
                report.findings(file.path, file.links);
            }
            report.failures(file.path, file.receipt);
        }
        if (added.isEmpty()) {
            terminal.line("Nothing was added to the collection \"" + collection + "\".");
        } else {
            terminal.line("Ingested %s into the collection \"%s\" in %s."
                    .formatted(
                            HumanFormat.count(added.size(), "file"),
                            collection,
                            HumanFormat.duration(Duration.ofMillis((long) (seconds * 1000)))));
            report.totals(
                    totals,
                    added.stream().map(Ingested::links).filter(Objects::nonNull).toList(),
                    false);
        }
        if (files.size() > added.size()) {
            report.row(
                    "Known",
                    HumanFormat.count(files.size() - added.size(), "file") + " that the collection had already");
        }
        if (!refused.isEmpty()) {
            report.row("Refused", HumanFormat.count(refused.size(), "path"));
        }
        if (!skipped.isEmpty()) {
            report.row(
                    "Skipped",
                    HumanFormat.count(skipped.size(), "other file") + ": "
                            + String.join(", ", skipped.subList(0, Math.min(SHOWN, skipped.size())))
                            + (skipped.size() > SHOWN ? ", ..." : ""));
        }
        if (location != null) {
            report.row("Files", location);
        }
    }
}
