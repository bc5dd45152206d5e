package org.warcline.cli.command.sync;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.sync.RemoteSource;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine.Option;

/** How to reach another archive. */
public final class SourceOptions {
    @Option(
            names = "--source-token",
            paramLabel = "TOKEN",
            description = "The other archive's token, or user:password (default: WARCLINE_SOURCE_TOKEN).")
    @Nullable
    String token;

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description =
                    "Another host that the source's documents may lead to, or all below a domain as *.example.org. It can be repeated.")
    List<String> hosts = new ArrayList<>();

    public RemoteSource remote(String url, TargetOptions target) {
        if (HttpUrl.of(url).isEmpty()) {
            throw new UsageException(
                    "The source needs a URL such as https://archive.example.org, with no user or password in it.");
        }
        return new RemoteSource(url.strip(), token != null ? token : target.variable("WARCLINE_SOURCE_TOKEN"), hosts);
    }
}
