package org.warcline.cli.terminal;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.status.Totals;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;

/** The parts that the summaries of ingest and status share. */
public record Report(Terminal terminal) {
    private static final int SHOWN_PER_CODE = 3;

    public void row(String label, String text) throws IOException {
        terminal.line(String.format(Locale.ROOT, "  %-12s%s", label, text));
    }

    /** @param links what is wanting across files, which the totals do not have */
    public void totals(Totals totals, Collection<Findings> links) throws IOException {
        row(
                "Records",
                Words.number(totals.records()) + ", with " + Words.count(totals.captures(), "capture")
                        + " in the index");
        long share = Math.round(100.0 * totals.saved() / Math.max(1, totals.saved() + totals.stored()));
        row(
                "Duplicates",
                totals.duplicates() == 0
                        ? "none"
                        : Words.number(totals.duplicates()) + " stored as revisits, saving "
                                + Words.size(totals.saved()) + " (" + share + "%)");
        row("Stored", Words.size(totals.stored()) + " of " + Words.size(totals.received()) + " received");
        row(
                "Derived",
                totals.metadata() == 0
                        ? "nothing"
                        : Words.count(totals.conversions(), "conversion") + " and "
                                + Words.count(totals.metadata(), "metadata record")
                                + (totals.failedConversions() == 0
                                        ? ""
                                        : "; " + Words.count(totals.failedConversions(), "conversion") + " failed"));
        long warnings =
                totals.warnings() + links.stream().mapToLong(Findings::warnings).sum();
        StringJoiner findings = new StringJoiner(", ").setEmptyValue("none");
        if (totals.damage() > 0) {
            findings.add(Words.count(totals.damage(), "damaged place"));
        }
        if (warnings > 0) {
            findings.add(Words.count(warnings, "warning"));
        }
        if (totals.notes() > 0) {
            findings.add(Words.count(totals.notes(), "note"));
        }
        row("Findings", findings.toString());
    }

    /** The first few of each kind with their places, and each kind's remedy once. */
    public void findings(String file, Findings findings) throws IOException {
        for (Map.Entry<String, Long> kind : findings.counts().entrySet()) {
            List<Finding> listed = findings.listed().stream()
                    .filter(finding -> finding.code().equals(kind.getKey()))
                    .toList();
            Finding first = listed.get(0);
            int shown = Math.min(listed.size(), first.severity() == Severity.NOTE ? 1 : SHOWN_PER_CODE);
            for (Finding finding : listed.subList(0, shown)) {
                terminal.line("%s: %s, %s: %s"
                        .formatted(Ascii.toLowerCase(finding.severity().name()), file, finding.at(), finding.cause()));
            }
            String more = kind.getValue() > shown ? Words.number(kind.getValue() - shown) + " more like this. " : "";
            if (first.severity() != Severity.NOTE || !more.isEmpty()) {
                terminal.line("    " + (more + (first.severity() == Severity.NOTE ? "" : first.remedy())).trim());
            }
        }
    }
}
