package org.warcline.cli.command.curate;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.warcline.api.collection.DeriveResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Totals;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.ProgressBar;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "derive",
        description = "Applies the conversion policy to what lacks it. If it is interrupted, run it again.")
public final class DeriveCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    /** The counts are of what this run added. */
    record Result(String collection, String policy, long submissions, long conversions, long metadata, long failures) {}

    public DeriveCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        String name = target.isRemote()
                ? target.collection()
                : target.storedCollection(target.collection()).name();
        try (PipelineConnection connection = target.connectToWrite()) {
            CollectionClient collection = connection.client().collection(name);
            Map<String, Receipt> earlier = Maps.uniqueIndex(
                    collection.receipts(), receipt -> receipt.accepted().id());
            DeriveResult asked = collection.jobs().run("derive", DeriveResult.class);
            List<Receipt> before = asked.submissions().stream()
                    .map(earlier::get)
                    .filter(Objects::nonNull)
                    .toList();
            ProgressBar progress = new ProgressBar(
                    terminal,
                    before.stream()
                            .mapToLong(receipt -> receipt.accepted().size())
                            .sum(),
                    1);
            PipelineWaiter pipeline = new PipelineWaiter(collection, terminal);
            List<Receipt> after = new ArrayList<>();
            for (Receipt receipt : before) {
                progress.show("deriving from", after.size() + 1, before.size());
                after.add(pipeline.awaitDerivation(receipt.accepted().id()));
                progress.advance(receipt.accepted().size());
            }
            terminal.progress("Indexing text");
            pipeline.awaitSearch();
            Totals old = Totals.of(before);
            Totals now = Totals.of(after);
            report(
                    new Result(
                            name,
                            asked.policy(),
                            after.size(),
                            now.conversions() - old.conversions(),
                            now.metadata() - old.metadata(),
                            Math.max(0, now.failedConversions() - old.failedConversions())),
                    after);
        }
        return ExitCode.DONE;
    }

    private void report(Result result, List<Receipt> receipts) throws IOException {
        if (json) {
            terminal.json(result);
            return;
        }
        if (result.metadata == 0) {
            terminal.line("The collection \"%s\" has all that the policy %s asks for."
                    .formatted(result.collection, result.policy));
            return;
        }
        SummaryPrinter report = new SummaryPrinter(terminal);
        for (Receipt receipt : result.failures == 0 ? List.<Receipt>of() : receipts) {
            report.failures(receipt.accepted().name(), receipt);
        }
        terminal.line("Applied the policy %s to %s of the collection \"%s\"."
                .formatted(result.policy, HumanFormat.count(result.submissions, "submission"), result.collection));
        report.row("Added", SummaryPrinter.derived(result.conversions, result.metadata, result.failures));
    }
}
