package org.warcline.cli.command.ingest;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.SubmitResult;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.client.SubmissionNames;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "attach",
        description = "Stores crawl logs, reports and configuration beside a crawl. Only curators may see them.")
public final class AttachCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Files of any kind.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--submission",
            paramLabel = "NAME",
            description = "The name or the ID of the crawl's file that they belong to (default: the collection).")
    @Nullable
    String submission;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    public AttachCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                throw new IOException(file + ": it is no ordinary file. Name each file that is to be attached.");
            }
        }
        try (PipelineConnection connection = target.connectToWrite()) {
            CollectionClient collection = connection.client().collection(target.collection());
            String crawl = submission == null ? null : SubmissionNames.idOf(collection, submission);
            List<SubmitResult> results = new ArrayList<>();
            for (Path file : files) {
                SubmitResult result = collection.attach(file, crawl);
                results.add(result);
                String id = result.receipt().accepted().id();
                new PipelineWaiter(collection, terminal).awaitIndexed(id, new PollingDelay());
                if (!json) {
                    terminal.line("%s %s to %s."
                            .formatted(
                                    file,
                                    result.known() ? "was already attached" : "is attached",
                                    requireNonNullElse(submission, "the collection")));
                }
            }
            if (json) {
                terminal.json(results);
            }
        }
        return ExitCode.DONE;
    }
}
