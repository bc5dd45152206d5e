package org.warcline.system.compatibility.release;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;

/** A running {@code warcline serve}. */
public record Served(Child process, String url, String kafka) implements Closeable {
    public static final String WRITE_TOKEN = "write-token";

    /** Returns once it is ready. The settings are lines for {@code warcline.yml}, besides the tokens. */
    public static Served start(Build build, Path data, int port, String settings) throws IOException {
        Files.writeString(
                Files.createDirectories(data).resolve("warcline.yml"),
                "tokens: {read: read-token, mirror: mirror-token, write: write-token}\n" + settings);
        Child process = build.start(Build.COMMAND, "serve", "--data", data, "--port", port);
        try {
            Served served = new Served(
                    process, process.awaitOutput("Serving .* at (\\S+)"), process.awaitOutput("Kafka is at (\\S+)"));
            Server.awaitReady(served.url);
            return served;
        } catch (RuntimeException | AssertionError e) {
            process.close();
            throw e;
        }
    }

    /** Runs a command of any build against this server. */
    public Run run(Build build, String collection, Object... arguments) throws IOException {
        return build.run(Stream.concat(
                        Stream.of(arguments),
                        Stream.of("--server", url, "--token", WRITE_TOKEN, "--collection", collection))
                .toArray());
    }

    /** With the write token. */
    public Http get(String path) throws IOException {
        return Http.get(url + path, "Authorization", "Bearer " + WRITE_TOKEN);
    }

    @Override
    public void close() throws IOException {
        process.close();
    }
}
