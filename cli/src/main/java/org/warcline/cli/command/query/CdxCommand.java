package org.warcline.cli.command.query;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cdx", description = "Prints index lines, sorted: those of a URL, or of the whole collection.")
public final class CdxCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "URL",
            description = "A URL. With * at its end, all URLs that begin so. *.example.org is a domain.")
    @Nullable
    String url;

    @Option(names = "--cdxj", description = "Print CDXJ instead of 11 fields.")
    boolean cdxj;

    private final TargetOptions target;
    private final Terminal terminal;

    public CdxCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        String pattern = requireNonNullElse(url, "*");
        UsageException.requirePattern("The URL", pattern);
        Map<String, String> query = Map.of("url", pattern, "output", cdxj ? "cdxj" : "cdx");
        try (PipelineConnection connection = target.connectToRead();
                InputStream lines = connection.client().collection(target.collection()).stream("cdx", query)) {
            terminal.copy(lines);
        }
        return ExitCode.DONE;
    }
}
