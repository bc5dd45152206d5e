package org.warcline.cli.command.query;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.status.LogConcerns;
import org.warcline.archive.status.Status;
import org.warcline.archive.status.Totals;
import org.warcline.archive.status.Watched;
import org.warcline.cli.client.ServerClient;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Asks the running pipeline if there is one, and otherwise reads the receipts without starting any. */
@Command(name = "status", description = "Shows a collection's submissions, savings, formats, findings and lag.")
public final class StatusCommand implements Callable<Integer> {
    private static final int SHOWN = 20;

    @Option(names = "--all", description = "List every submission and format, not only 20 of each.")
    boolean all;

    @Option(
            names = "--failed",
            description = "List only what needs a person: refused, damaged and stalled files, and failed conversions.")
    boolean failed;

    @Option(
            names = "--dismiss",
            description = "Forget the refusals and failed checks that --failed lists, once they have been seen to.")
    boolean dismiss;

    @Option(names = "--json", description = "Report as JSON, with every receipt.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public StatusCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (failed || dismiss) {
            return concerns();
        }
        Status status = fetch(target.collection());
        if (json) {
            terminal.json(status);
        } else {
            print(status);
        }
        return status.allProblems().isEmpty() ? ExitCode.DONE : ExitCode.DAMAGED_OR_REFUSED;
    }

    private int concerns() throws IOException {
        Concerns stored = target.isRemote()
                ? null
                : new Concerns(target.folder().archive().collection(target.collection()));
        if (stored != null && dismiss) {
            stored.dismiss();
        }
        List<Concern> concerns = stored != null
                ? stored.all()
                : target.remote().collection(target.collection()).concerns(dismiss);
        if (stored != null && concerns.isEmpty() && !dismiss && target.namesCollection()) {
            // A mistyped name must not pass for a collection that is well.
            target.storedCollection(target.collection());
        }
        if (json) {
            terminal.json(concerns);
            return ExitCode.DONE;
        }
        for (Concern concern : concerns) {
            terminal.line("%s %s: %s: %s".formatted(concern.at(), concern.kind(), concern.subject(), concern.cause()));
        }
        terminal.line("In the collection \"%s\", %s a person."
                .formatted(
                        target.collection(),
                        concerns.isEmpty()
                                ? "nothing needs"
                                : concerns.size() == 1
                                        ? "1 thing needs"
                                        : HumanFormat.number(concerns.size()) + " things need"));
        return ExitCode.DONE;
    }

    private Status fetch(String collection) throws IOException {
        Integer latest = all || json ? null : SHOWN;
        if (target.isRemote()) {
            return target.remote().collection(collection).status(latest);
        }
        Holdings holdings = target.storedCollection(collection);
        Optional<ServerClient> running = target.folder().runningPipeline();
        if (running.isPresent()) {
            return running.get().collection(collection).status(latest);
        }
        Status stored = Status.of(holdings);
        if (LogConcerns.closure(holdings).isPresent()
                || stored.submissions().stream()
                        .noneMatch(receipt -> receipt.accepted().hasLinks())) {
            return stored;
        }
        // Whether revisits and segments lead anywhere is something that only the index knows.
        try (PipelineConnection connection = target.connectToRead()) {
            return connection.client().collection(collection).status(latest);
        }
    }

    private void print(Status status) throws IOException {
        SummaryPrinter report = new SummaryPrinter(terminal);
        Totals totals = status.totals();
        Map<String, Findings> links = requireNonNullElse(status.links(), Map.of());
        terminal.line("The %s \"%s\" holds %s%s."
                .formatted(
                        status.mirror() ? "mirror" : "collection",
                        status.collection(),
                        HumanFormat.count(
                                totals.submissions(),
                                status.allProblems().isEmpty() ? "submission" : "readable submission"),
                        totals.inProgress() == 0 ? "" : ", " + totals.inProgress() + " in progress"));
        for (Concern problem : status.allProblems()) {
            report.row("Damage", problem.cause());
        }
        if (!status.allProblems().isEmpty()) {
            report.row("", "The figures and the list below leave out what cannot be read.");
        }
        report.totals(totals, links.values(), status.mirror(), "");
        Watched watched = status.watched();
        if (watched != null) {
            report.row(
                    "Watched",
                    "%s taken, %s waiting, %s skipped, of those in the folders now"
                            .formatted(
                                    HumanFormat.count(watched.taken(), "file"),
                                    HumanFormat.number(watched.waiting()),
                                    HumanFormat.number(watched.skipped())));
        }
        report.row("Lag", lag(status.lag()));
        report.row("Files", status.location());
        if (!status.formats().isEmpty()) {
            terminal.line("");
            report.formats(status.formats(), all ? Integer.MAX_VALUE : SHOWN);
        }

        List<Receipt> shown = status.submissions()
                .subList(
                        all ? 0 : Math.max(0, status.submissions().size() - SHOWN),
                        status.submissions().size());
        terminal.line("");
        terminal.line(row("ID", "Accepted", "State", "Size", "Records", "Revisits", "Name"));
        for (Receipt receipt : shown) {
            Accepted submission = receipt.accepted();
            terminal.line(row(
                    submission.id().substring(0, 12),
                    submission.at(),
                    receipt.state(),
                    HumanFormat.size(submission.size()),
                    HumanFormat.number(submission.framing().records()),
                    receipt.archived() == null
                            ? "-"
                            : HumanFormat.number(receipt.archived().duplicates()),
                    String.join(", ", receipt.names())));
        }
        if (!all && shown.size() == SHOWN && totals.submissions() > SHOWN) {
            terminal.line("--all lists the " + HumanFormat.count(totals.submissions() - SHOWN, "earlier one")
                    + (status.submissions().size() < totals.submissions()
                            ? " too, and checks whether their revisits and segments lead anywhere."
                            : " too."));
        }
        for (Receipt receipt : shown) {
            if (receipt.supersededBy() != null) {
                report.superseded(receipt.accepted().name(), receipt.supersededBy());
                continue;
            }
            report.findings(receipt.accepted().name(), receipt.accepted().findings());
            Findings wanting = links.get(receipt.accepted().id());
            if (wanting != null) {
                report.findings(receipt.accepted().name(), wanting);
            }
            report.failures(receipt.accepted().name(), receipt);
        }
    }

    private static String row(Object... cells) {
        return String.format(Locale.ROOT, "%-12s  %-20s  %-9s %9s %9s %9s  %s", cells);
    }

    private static String lag(@Nullable Map<String, Long> lag) {
        if (lag == null) {
            return "the pipeline is not running";
        }
        StringJoiner behind = new StringJoiner(", ").setEmptyValue("none");
        lag.forEach((group, events) -> {
            if (events > 0) {
                behind.add(HumanFormat.number(events) + " at " + group);
            }
        });
        return behind.toString();
    }
}
