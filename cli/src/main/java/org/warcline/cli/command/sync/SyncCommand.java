package org.warcline.cli.command.sync;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.warcline.api.sync.SyncRequest;
import org.warcline.api.sync.SyncResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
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

    private final TargetOptions target;
    private final Terminal terminal;

    public SyncCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        SyncRequest command = new SyncRequest(source.remote(url, target), mirror, audit);
        try (PipelineConnection connection = target.connectToWrite()) {
            CollectionClient collection = connection.client().collection(target.collection());
            terminal.progress((audit ? "Comparing with " : "Copying from ") + command.source());
            SyncResult result = collection.jobs().run("sync", command, SyncResult.class);
            if (!audit && result.created() + result.updated() + result.deleted() > 0) {
                awaitIndex(collection);
            }
            report(result);
            return result.problemCount() == 0 ? ExitCode.DONE : ExitCode.DAMAGED_OR_REFUSED;
        }
    }

    private void awaitIndex(CollectionClient collection) throws IOException {
        try {
            new PipelineWaiter(collection, terminal).awaitAll();
        } catch (ServerException e) {
            if (!e.isNotFound()) {
                throw e;
            }
            terminal.problem("The source has deleted the collection, and so has this mirror.");
        }
    }

    private void report(SyncResult result) throws IOException {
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
                                    : "differs from its source in " + HumanFormat.count(result.problemCount(), "place"),
                            HumanFormat.count(result.unchanged(), "resource")
                                    + (result.unchanged() == 1 ? " is" : " are")));
            return;
        }
        terminal.line("Took %s into the collection \"%s\": %s new, %s updated, %s deleted at the source."
                .formatted(
                        result.kind().equals("baseline") ? "a baseline" : "the changes",
                        target.collection(),
                        HumanFormat.number(result.created()),
                        HumanFormat.number(result.updated()),
                        HumanFormat.number(result.deleted())));
        if (result.problemCount() > 0) {
            terminal.line(HumanFormat.count(result.problemCount(), "resource")
                    + " could not be taken. The next sync tries again.");
        }
    }
}
