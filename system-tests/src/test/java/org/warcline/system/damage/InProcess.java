package org.warcline.system.damage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.warcline.cli.connection.DataFolder;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.terminal.Terminal;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.system.fixture.Server;

/** What {@code warcline serve} runs, in this process, where it starts in a fraction of the time. */
record InProcess(Server server, PipelineConnection connection) implements AutoCloseable {
    static InProcess serve(Path data) throws IOException {
        return serve(data, Map.of());
    }

    static InProcess serve(Path data, Map<String, String> environment) throws IOException {
        LoadedSettings settings =
                LoadedSettings.load(Map.of("data", data.toString(), "port", "0", "convert.workers", "1"), environment);
        PipelineConnection running = new DataFolder(settings, "", new Terminal(System.out, System.err, false)).serve();
        return new InProcess(new Server(data, running.client().url(), running.kafka()), running);
    }

    @Override
    public void close() throws IOException {
        connection.close();
    }
}
