package org.warcline.cli.command.ingest;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.status.DiskUsage;
import org.warcline.archive.status.Totals;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;

/**
 * What one run of adopt has done.
 *
 * @param totals of the files that it has adopted
 * @param known how many files the collection had already
 * @param skipped how many files in the folders are no web archives
 */
record AdoptionSummary(
        String collection, double seconds, Totals totals, long known, long skipped, List<String> refused) {

    long adopted() {
        return totals.submissions();
    }

    AdoptionSummary finished(String name, @Nullable DiskUsage usage, Duration time) {
        return new AdoptionSummary(name, time.toMillis() / 1000.0, totals.with(usage), known, skipped, refused);
    }

    void print(Terminal terminal) throws IOException {
        terminal.line("Adopted %s into the collection \"%s\" in %s."
                .formatted(
                        HumanFormat.count(adopted(), "file"), collection, HumanFormat.duration(Duration.ofMillis((long)
                                (seconds * 1000)))));
        SummaryPrinter report = new SummaryPrinter(terminal);
        if (adopted() > 0) {
            report.records(totals);
            report.row("In place", HumanFormat.size(totals.received()));
            report.onDisk(totals.parts(), " in the whole collection");
            report.row("Derived", SummaryPrinter.derived(totals));
            report.row(
                    "Findings",
                    totals.damage() + totals.warnings() == 0
                            ? "none"
                            : HumanFormat.count(totals.damage(), "damaged place") + " and "
                                    + HumanFormat.count(totals.warnings(), "warning") + ", which status --all lists");
        }
        if (known > 0) {
            report.row("Known", HumanFormat.count(known, "file") + " that the collection had already");
        }
        if (skipped > 0) {
            report.row("Skipped", HumanFormat.count(skipped, "other file"));
        }
        if (!refused.isEmpty()) {
            report.row("Refused", HumanFormat.count(refused.size(), "file"));
        }
    }
}
