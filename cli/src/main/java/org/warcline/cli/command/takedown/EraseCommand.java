package org.warcline.cli.command.takedown;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.warcline.api.takedown.ErasurePreview;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.api.text.HumanFormat;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "erase",
        description =
                "Removes captures for good, and keeps whole all others that share their payloads. Without --yes it only shows what would go.")
public final class EraseCommand implements Callable<Integer> {
    @Mixin
    TakedownOptions options = new TakedownOptions();

    @Option(
            names = "--yes",
            description =
                    "Erase them. Once this has said that the order is logged, the next pipeline that runs finishes it if it is interrupted.")
    boolean confirmed;

    private final TargetOptions target;
    private final Terminal terminal;

    public EraseCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        TakedownRequest command = options.toRequest(confirmed);
        try (PipelineConnection connection = target.connectToWrite()) {
            CollectionClient collection = connection.client().collection(target.collection());
            terminal.progress(confirmed ? "Logging the order" : "Reading the record tables");
            ErasurePreview preview = confirmed
                    ? new ErasureWaiter(collection, terminal, connection.isOwn()).erase(command)
                    : collection.jobs().run("erase", command, ErasurePreview.class);
            if (options.json) {
                terminal.json(preview);
            } else {
                print(preview);
            }
            new UnpostedLinesReport(collection, terminal).print(List.of(command));
        }
        return ExitCode.DONE;
    }

    private void print(ErasurePreview preview) throws IOException {
        if (preview.records() == 0) {
            terminal.line("No stored record matches. See cdx for what the collection has.");
            return;
        }
        terminal.line("%s %s, in %s with their requests and metadata."
                .formatted(
                        confirmed ? "Erased" : "This would erase",
                        HumanFormat.count(preview.captures(), "capture"),
                        HumanFormat.count(preview.records(), "record")));
        list(
                preview.examples().size() < preview.captures()
                        ? confirmed ? "Among them are:" : "The first are:"
                        : "They are:",
                preview.examples());
        if (preview.dependents() > 0) {
            terminal.line("Their payloads stay for " + HumanFormat.count(preview.dependents(), "other capture")
                    + " with the same content.");
        }
        list(
                "These submissions " + (confirmed ? "can" : "could") + " no longer be restored exactly:",
                preview.submissions());
        list("These files " + (confirmed ? "were" : "would be") + " deleted whole:", preview.originals());
        list("Warcline cannot purge:", preview.unpurged());
        if (!confirmed) {
            terminal.line("Nothing was changed. Add --yes to erase them.");
        }
    }

    private void list(String heading, List<String> items) throws IOException {
        for (int i = 0; i < items.size(); i++) {
            if (i == 0) {
                terminal.line(heading);
            }
            terminal.line("  " + items.get(i));
        }
    }
}
