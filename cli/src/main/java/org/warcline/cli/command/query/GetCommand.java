package org.warcline.cli.command.query;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.FragmentHeader;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import org.warcline.warc.record.WarcDate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "get", description = "Prints the body of one capture of a URL.")
public final class GetCommand implements Callable<Integer> {
    @Parameters(paramLabel = "URL", description = "The address that was captured.")
    String url = "";

    @Option(
            names = "--at",
            paramLabel = "T",
            description =
                    "Take the capture nearest to this UTC time, such as 20240305101500 or 2024-03-05 (default: the latest).")
    @Nullable
    String at;

    @Option(names = "--raw", description = "Keep the body's Content-Encoding, such as gzip.")
    boolean raw;

    @Option(
            names = "--blocked",
            description = "For a curator: take blocked captures too. It goes into the audit trail.")
    boolean blocked;

    private final TargetOptions target;
    private final Terminal terminal;

    public GetCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Map<String, String> query = new HashMap<>(Map.of("url", url, "raw", Boolean.toString(raw)));
        if (blocked) {
            query.put("blocked", "true");
        }
        if (at != null) {
            if (WarcDate.moment(at).isEmpty()) {
                throw new UsageException("--at needs a time such as 20240305101500 or 2024-03-05, not \"" + at + "\".");
            }
            query.put("at", at);
        }
        List<String> fragments = new ArrayList<>();
        try (PipelineConnection connection = target.connectToRead();
                InputStream body =
                        connection.client().collection(target.collection()).get(query, fragments::add)) {
            terminal.copy(body);
        }
        fragments.forEach(fragment -> terminal.problem(FragmentHeader.explain(fragment)));
        return ExitCode.DONE;
    }
}
