package org.warcline.cli.takedown;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.deployment.Connection;
import org.warcline.cli.deployment.Target;
import org.warcline.cli.terminal.Exit;
import org.warcline.cli.terminal.Terminal;
import org.warcline.service.api.ErasurePreview;
import org.warcline.service.api.TakedownAsked;
import org.warcline.service.text.Words;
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

    private final Target target;
    private final Terminal terminal;

    public EraseCommand(Target target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        TakedownAsked asked = options.asked(confirmed);
        try (Connection connection = target.connectToWrite()) {
            CollectionClient collection = connection.client().collection(target.collection());
            terminal.progress(confirmed ? "Logging the order" : "Reading the record tables");
            ErasurePreview preview = confirmed
                    ? new ErasureWatch(collection, terminal, connection.isOwn()).erase(asked)
                    : collection.run("erase", asked, ErasurePreview.class);
            if (options.json) {
                terminal.json(preview);
            } else {
                print(preview);
            }
        }
        return Exit.DONE;
    }

    private void print(ErasurePreview preview) throws IOException {
        if (preview.records() == 0) {
            terminal.line("No stored record matches. See cdx for what the collection has.");
            return;
        }
        terminal.line("%s %s, in %s with their requests and metadata."
                .formatted(
                        confirmed ? "Erased" : "This would erase",
                        Words.count(preview.captures(), "capture"),
                        Words.count(preview.records(), "record")));
        list(
                preview.examples().size() < preview.captures()
                        ? confirmed ? "Among them are:" : "The first are:"
                        : "They are:",
                preview.examples());
        if (preview.dependents() > 0) {
            terminal.line("Their payloads stay for " + Words.count(preview.dependents(), "other capture")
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
