package org.warcline.cli.terminal;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.DiskUsage;
import org.warcline.archive.status.Totals;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;

/** The parts that the summaries of ingest and status share. */
public record SummaryPrinter(Terminal terminal) {
    private static final int SHOWN_PER_CODE = 3;
    private static final int SHOWN_FAILURES = 5;

    public void row(String label, String text) throws IOException {
        terminal.line(String.format(Locale.ROOT, "  %-12s%s", label, text));
    }

    /** A revisit can take more room than a page that compresses very well. */
    static String duplicates(long count, long saved, long recipeBytes) {
        if (count == 0) {
            return "none";
        }
        String revisits = HumanFormat.number(count) + (count == 1 ? " stored as revisit" : " stored as revisits");
        String recipes = HumanFormat.size(recipeBytes) + " of recipes";
        return saved < 0
                ? revisits + ", taking " + HumanFormat.size(-saved) + " more"
                        + (recipeBytes == 0 ? "" : " and " + recipes)
                : revisits + ", saving " + HumanFormat.size(saved) + " of records"
                        + (recipeBytes == 0 ? "" : " for " + recipes);
    }

    /**
     * @param links what is wanting across files, which the totals do not have
     * @param ofWhat follows the size on disk, if the other figures are of only a part of the collection */
    public void totals(Totals totals, Collection<Findings> links, boolean ofMirror, String ofWhat) throws IOException {
        records(totals);

        row("Duplicates", duplicates(totals.duplicates(), totals.saved(), totals.recipeBytes()));
        row("Received", HumanFormat.size(totals.received()));
        onDisk(totals.parts(), ofWhat);
        row("Derived", ofMirror ? "copied from the source, which has the counts" : derived(totals));
        long warnings =
                totals.warnings() + links.stream().mapToLong(Findings::warnings).sum();
        StringJoiner findings = new StringJoiner(", ").setEmptyValue("none");
        if (totals.damage() > 0) {
            findings.add(HumanFormat.count(totals.damage(), "damaged place"));
        }
        if (warnings > 0) {
            findings.add(HumanFormat.count(warnings, "warning"));
        }
        if (totals.notes() > 0) {
            findings.add(HumanFormat.count(totals.notes(), "note"));
        }
        row("Findings", findings.toString());
    }

    public void records(Totals totals) throws IOException {
        row(
                "Records",
                HumanFormat.number(totals.records()) + ", with " + HumanFormat.count(totals.captures(), "capture")
                        + " in the index");
    }

    /** An older server, and one whose catalogue is being made, does not tell. */
    public void onDisk(@Nullable DiskUsage usage, String ofWhat) throws IOException {
        if (usage == null) {
            row("On disk", "not known yet");
        } else {
            row("On disk", HumanFormat.size(usage.total()) + ofWhat);
            row("", HumanFormat.parts(usage));
        }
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
            String more =
                    kind.getValue() > shown ? HumanFormat.number(kind.getValue() - shown) + " more like this. " : "";
            if (first.severity() != Severity.NOTE || !more.isEmpty()) {
                terminal.line("    " + (more + (first.severity() == Severity.NOTE ? "" : first.remedy())).trim());
            }
        }
    }

    public void superseded(String file, String by) throws IOException {
        terminal.line("superseded: %s: submission %s holds all its records, and is listed in its place"
                .formatted(file, by.substring(0, Accepted.SHORTEST_ID)));
    }

    public static String derived(Totals totals) {
        return totals.metadata() == 0
                ? "nothing"
                : derived(totals.conversions(), totals.metadata(), totals.failedConversions());
    }

    public static String derived(long conversions, long metadata, long failures) {
        return HumanFormat.count(conversions, "conversion") + " and " + HumanFormat.count(metadata, "metadata record")
                + (failures == 0 ? "" : "; " + HumanFormat.count(failures, "conversion") + " failed");
    }

    /** The first few payloads of a file that could not be converted. */
    public void failures(String file, Receipt receipt) throws IOException {
        Derived derived = receipt.derived();
        List<Derived.Failed> failed = derived == null ? List.of() : derived.failed();
        for (Derived.Failed one : Iterables.limit(failed, SHOWN_FAILURES)) {
            terminal.line("not converted: %s, %s (%s): %s"
                    .formatted(file, requireNonNullElse(one.url(), "offset " + one.offset()), one.rule(), one.cause()));
        }
        if (failed.size() > SHOWN_FAILURES) {
            terminal.line("    There are more. status --json lists the first 20, and the metadata records have all.");
        }
    }

    /** The format profile, or its first rows. */
    public void formats(List<FormatCount> formats, int shown) throws IOException {
        String row = "%9s %9s %9s %7s %7s %9s  %s";
        terminal.line(row.formatted("Payloads", "Size", "Converted", "Failed", "No rule", "Fragments", "Format"));
        for (FormatCount count : Iterables.limit(formats, shown)) {
            terminal.line(row.formatted(
                    HumanFormat.number(count.count()),
                    HumanFormat.size(count.bytes()),
                    HumanFormat.number(count.converted()),
                    HumanFormat.number(count.failed()),
                    HumanFormat.number(count.noRule()),
                    HumanFormat.number(count.fragments()),
                    count.format() + (count.pronom() == null ? "" : " (" + count.pronom() + ")")));
        }
        if (formats.size() > shown) {
            terminal.line("--all lists the " + HumanFormat.count(formats.size() - shown, "rarer format") + " too.");
        }
    }
}
