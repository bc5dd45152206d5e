package org.warcline.cli.mirror;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.deployment.CatchUp;
import org.warcline.cli.deployment.Connection;
import org.warcline.cli.deployment.Target;
import org.warcline.cli.terminal.Exit;
import org.warcline.cli.terminal.Terminal;
import org.warcline.service.api.SyncAsked;
import org.warcline.service.api.Synced;
import org.warcline.service.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sync",
        description = "Copies a ResourceSync or WASAPI source: all of it the first time, and then what has changed.")
public final class SyncCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "URL",
            description = "The source's address, any of its ResourceSync documents, or a WASAPI webdata query.")
    String url = "";

    @Option(
            names = "--mirror",
            description = "Keep a read-only, byte-identical replica of another Warcline's collection.")
    boolean mirror;

    @Option(names = "--audit", description = "Compare the collection with the source, and change nothing.")
    boolean audit;

    @Mixin
    SourceOptions source = new SourceOptions();

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final Target target;
    private final Terminal terminal;

    public SyncCommand(Target target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        SyncAsked asked = new SyncAsked(source.remote(url, target), mirror, audit);
        try (Connection connection = target.connectToWrite()) {
            CollectionClient collection = connection.client().collection(target.collection());
            terminal.progress((audit ? "Comparing with " : "Copying from ") + asked.source());
            Synced result = collection.run("sync", asked, Synced.class);
            if (!audit && result.created() + result.updated() + result.deleted() > 0) {
                new CatchUp(collection, terminal).awaitAll();
            }
            report(result);
            return result.problemCount() == 0 ? Exit.DONE : Exit.DAMAGED_OR_REFUSED;
        }
    }

    private void report(Synced result) throws IOException {
        if (json) {
            terminal.json(result);
            return;
        }
        for (String problem : result.problems()) {
            terminal.line(problem);
        }
        if (audit) {
            terminal.line("The collection \"%s\" %s. %s the same."
                    .formatted(
                            target.collection(),
                            result.problemCount() == 0
                                    ? "agrees with its source"
                                    : "differs from its source in " + Words.count(result.problemCount(), "place"),
                            Words.count(result.unchanged(), "resource") + (result.unchanged() == 1 ? " is" : " are")));
            return;
        }
        terminal.line("Took %s into the collection \"%s\": %s new, %s updated, %s deleted at the source."
                .formatted(
                        result.kind().equals("baseline") ? "a baseline" : "the changes",
                        target.collection(),
                        Words.number(result.created()),
                        Words.number(result.updated()),
                        Words.number(result.deleted())));
        if (result.problemCount() > 0) {
            terminal.line(
                    Words.count(result.problemCount(), "resource") + " could not be taken. The next sync tries again.");
        }
    }
}
