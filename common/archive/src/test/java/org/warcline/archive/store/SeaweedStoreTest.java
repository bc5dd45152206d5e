package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Wait;

/** The contract on the S3 server of the compose file, started as it is there. */
@Tag("slow")
class SeaweedStoreTest implements StoreContract {
    @TempDir
    static Path folder;

    private static final int PORT = Programs.freePort();
    private static Process server;

    private final Store store = new S3Endpoint(
                    URI.create("http://127.0.0.1:" + PORT), "us-east-1", "test-user", "test-password")
            .store("s3://archive/a prefix+" + UUID.randomUUID(), folder)
            .under("collection");

    @BeforeAll
    static void start() throws IOException {
        String weed = Programs.require("weed");
        int master = Programs.freePort();
        int masterGrpc = Programs.freePort();
        List<String> command = new ArrayList<>(List.of(
                weed,
                "server",
                "-dir=" + folder,
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-s3",
                "-s3.ip.bind=127.0.0.1",
                "-s3.port=" + PORT,
                "-s3.port.iceberg=0",
                "-master.port=" + master,
                "-master.port.grpc=" + masterGrpc,
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=64"));
        Stream.of("volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc", "s3.port.grpc")
                .forEach(option -> command.add("-" + option + "=" + Programs.freePort()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment()
                .putAll(Map.of("AWS_ACCESS_KEY_ID", "test-user", "AWS_SECRET_ACCESS_KEY", "test-password"));
        server = builder.start();
        Wait.until("it listens", () -> {
            assertThat(server.isAlive()).as(Octs.read(folder.resolve("log"))).isTrue();
            return !Programs.isFree(PORT);
        });
        assertThat(new ProcessBuilder(
                                "sh",
                                "-c",
                                "echo s3.bucket.create -name archive | \"$0\" shell -master=\"$1\"",
                                weed,
                                "127.0.0.1:" + master + "." + masterGrpc)
                        .redirectErrorStream(true)
                        .redirectOutput(folder.resolve("shell").toFile())
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.destroyForcibly().onExit().join();
        }
    }

    @Override
    public Store store() {
        return store;
    }
}
