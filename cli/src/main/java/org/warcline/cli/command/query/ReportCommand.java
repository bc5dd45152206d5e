package org.warcline.cli.command.query;

import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.warcline.api.report.Report;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.status.Totals;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.report.ReportSheet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description =
                "Shows what has arrived and what it takes on disk, by collection and month. Without --collection it shows all.")
public final class ReportCommand implements Callable<Integer> {
    private static final int FORMATS_SHOWN = 5;

    @Option(names = "--from", paramLabel = "T", description = "Only months from this one on, such as 2024 or 2024-03.")
    String from = "";

    @Option(names = "--until", paramLabel = "T", description = "Only months up to this one.")
    String until = "";

    @Option(names = "--csv", description = "Print a CSV file for a spreadsheet.")
    boolean csv;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public ReportCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (csv && json) {
            throw new UsageException("Give --csv or --json, not both.");
        }
        try {
            TimestampRange.parseTyped(from, until);
        } catch (HttpStatusException e) {
            throw UsageException.ofParameter(e);
        }
        List<Report> reports = fetch();
        if (csv) {
            ReportSheet.write(reports, terminal.out());
        } else if (json) {
            terminal.json(reports);
        } else {
            print(reports);
        }
        List<String> omissions =
                reports.stream().flatMap(report -> omissions(report).stream()).toList();
        omissions.forEach(terminal::problem);
        return omissions.isEmpty() ? ExitCode.DONE : ExitCode.DAMAGED_OR_REFUSED;
    }

    private static List<String> omissions(Report report) {
        List<String> lines = new ArrayList<>();
        if (report.unreadable() > 0) {
            lines.add("The figures of \"%s\" leave out %s. See status --failed."
                    .formatted(report.collection(), HumanFormat.count(report.unreadable(), "damaged receipt")));
        }
        if (report.lacksFixity()) {
            lines.add(
                    "The figures of \"%s\" leave out the fixity checks, because %s/ is damaged. Put it back from a backup, or the next check begins it anew."
                            .formatted(report.collection(), ArchiveLayout.FIXITY_TALLY));
        }
        return lines;
    }

    /** A token may see collections whose status it may not read. */
    private List<Report> fetch() throws IOException {
        List<String> names = target.collections();
        if (!target.isRemote()) { // No pipeline is started for a collection that is not there.
            target.storedCollection(names.get(0));
        }
        List<Report> reports = new ArrayList<>();
        try (PipelineConnection connection = target.connect(DataFolder.Need.INDEX)) {
            for (String name : names) {
                try {
                    reports.add(connection.client().collection(name).report(from, until));
                } catch (ServerException refusal) {
                    if (!refusal.isForbidden() || names.size() == 1) {
                        throw refusal;
                    }
                    terminal.problem("\"%s\" is left out: %s".formatted(name, refusal.getMessage()));
                }
            }
        }
        return reports;
    }

    private void print(List<Report> reports) throws IOException {
        for (Report report : reports) {
            terminal.line("The collection \"%s\"%s"
                    .formatted(report.collection(), report.title() == null ? "" : ": " + report.title()));
            terminal.line(row(
                    "Month",
                    "Files",
                    "Captures",
                    "Received",
                    "On disk",
                    "Saved",
                    "Damage",
                    "Conversions",
                    "Takedowns",
                    "Fixity passed"));
            for (Report.Month month : report.months()) {
                terminal.line(row(month.month(), month.figures()));
            }
            terminal.line(row("Total", report.total()));
            Map<String, Long> formats = report.total().payloadsByType();
            if (!formats.isEmpty()) {
                terminal.line("Stored payloads by format: "
                        + formats.entrySet().stream()
                                .limit(FORMATS_SHOWN)
                                .map(format -> HumanFormat.number(format.getValue()) + " " + format.getKey())
                                .collect(Collectors.joining(", "))
                        + (formats.size() > FORMATS_SHOWN
                                ? ", and " + (formats.size() - FORMATS_SHOWN) + " more"
                                : ""));
            }
            terminal.line("");
        }
        if (reports.size() > 1) {
            terminal.line(
                    row("All", reports.stream().map(Report::total).reduce(Report.Figures.NONE, Report.Figures::plus)));
        }
    }

    private static String row(String label, Report.Figures figures) {
        Totals totals = figures.totals();
        long failed = figures.fixity().failedFiles();
        return row(
                        label,
                        HumanFormat.number(totals.submissions()),
                        HumanFormat.number(totals.captures()),
                        HumanFormat.size(totals.received()),
                        HumanFormat.size(figures.onDisk()),
                        HumanFormat.size(totals.saved()),
                        HumanFormat.number(totals.damage()),
                        HumanFormat.number(totals.conversions()),
                        HumanFormat.number(figures.takedowns().all()),
                        HumanFormat.size(figures.fixity().passedBytes()))
                + (failed == 0 ? "" : ", " + HumanFormat.count(failed, "file") + " failed");
    }

    private static String row(Object... cells) {
        return String.format(Locale.ROOT, "%-7s %7s %11s %9s %9s %9s %7s %11s %10s %14s", cells);
    }
}
