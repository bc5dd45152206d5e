package org.warcline.cli.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;

/** A real Kafka broker of one node, on loopback, tuned to start and stop quickly. */
public final class Broker implements AutoCloseable {
    private final Path folder;
    private final int port;
    private final int controllerPort;
    private @Nullable KafkaRaftServer server;

    public Broker(Path folder) throws IOException {
        this.folder = folder;
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        try (ServerSocket first = new ServerSocket(0, 1, loopback);
                ServerSocket second = new ServerSocket(0, 1, loopback)) {
            this.port = first.getLocalPort();
            this.controllerPort = second.getLocalPort();
        }
    }

    /** Known before the start, so that clients can be started alongside. */
    public String address() {
        return "127.0.0.1:" + port;
    }

    public synchronized void start() throws IOException {
        try {
            if (!Files.exists(folder.resolve("meta.properties"))) {
                format();
            }
            server = new KafkaRaftServer(KafkaConfig.fromProps(settings(), false), Time.SYSTEM);
            server.startup();
        } catch (Exception e) {
            throw new IOException(
                    "The embedded Kafka broker could not start: %s. Run rebuild, which makes %s anew from the archive."
                            .formatted(Failures.describe(Throwables.getRootCause(e)), folder),
                    e);
        }
    }

    /** Formats another folder and renames that, so that a kill leaves no half-formatted one. */
    private void format() throws Exception {
        Path fresh = folder.resolveSibling("scratch").resolve("kafka-" + UUID.randomUUID());
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .addDirectory(fresh.toString())
                .setMetadataLogDirectory(fresh.toString())
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .run();
        Files.move(fresh, folder);
    }

    private Properties settings() throws IOException {
        Properties settings = new Properties();
        try (InputStream fixed = requireNonNull(Broker.class.getResourceAsStream("broker.properties"))) {
            settings.load(fixed);
        }
        // As a list, so that a comma in the path is not taken for a separator.
        settings.put("log.dirs", List.of(folder.toString()));
        settings.put("listeners", "PLAINTEXT://" + address() + ",CONTROLLER://127.0.0.1:" + controllerPort);
        settings.put("advertised.listeners", "PLAINTEXT://" + address());
        settings.put("controller.quorum.voters", "1@127.0.0.1:" + controllerPort);
        return settings;
    }

    @Override
    public synchronized void close() {
        if (server != null) {
            server.shutdown();
            server.awaitShutdown();
        }
    }
}
