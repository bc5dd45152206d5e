package org.warcline.cli.command.serve;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.Terminal;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs until it is signalled, when the pipeline's shutdown hook stops it. If the embedded broker turns out to be damaged, it starts the pipeline again. */
@Command(name = "serve", description = "Runs all four services on one port, until it is stopped.")
public final class ServeCommand implements Callable<Integer> {
    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The port on 127.0.0.1 (default: 8080; 0 takes a free one).")
    @Nullable
    String port;

    private final TargetOptions target;
    private final Terminal terminal;

    public ServeCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (target.isRemote()) {
            throw new UsageException("serve works on a folder. Give --data instead of --server.");
        }
        DataFolder folder = target.folder(port == null ? Map.of() : Map.of("port", port));
        while (true) {
            try (PipelineConnection connection = folder.serve()) {
                terminal.line("Serving " + folder.settings().data() + " at "
                        + connection.client().url());
                terminal.line("Kafka is at " + connection.kafka());
                while (!connection.isBrokerDamaged().getAsBoolean()) {
                    Thread.sleep(1000);
                }
                // Clients must find it again, also if it was given any free port.
                folder = target.folder(Map.of(
                        "port",
                        Integer.toString(URI.create(connection.client().url()).getPort())));
            }
        }
    }
}
