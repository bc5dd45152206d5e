package org.warcline.cli.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.BrokerIdNotRegisteredException;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.cli.client.PollingDelay;

/** A real Kafka broker of one node, on loopback, tuned to start and stop quickly. */
public final class EmbeddedBroker implements AutoCloseable {
    private final Path folder;
    private final Map<String, String> more;
    private final int port;
    private final int controllerPort;
    private @Nullable KafkaRaftServer server;
    private @Nullable Path link;

    public EmbeddedBroker(Path folder) throws IOException {
        this(folder, Map.of());
    }

    /** @param more settings of Kafka's. A list of listeners, or of their protocols, is added to the usual one */
    public EmbeddedBroker(Path folder, Map<String, String> more) throws IOException {
        this.more = more;
        this.folder = folder;
        try (ServerSocket first = freePort();
                ServerSocket second = freePort()) {
            this.port = first.getLocalPort();
            this.controllerPort = second.getLocalPort();
        }
    }

    /**
     * One below those that systems give to outgoing connections. Any of these could take the port before Kafka binds it,
     * whereupon Kafka halts just as it does over a damaged file.
     */
    private static ServerSocket freePort() throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        for (int attempt = 1; ; attempt++) {
            try {
                return new ServerSocket(ThreadLocalRandom.current().nextInt(10_000, 15_000), 1, loopback);
            } catch (BindException taken) {
                if (attempt == 100) {
                    throw taken;
                }
            }
        }
    }

    /** Known before the start, so that clients can be started alongside. */
    public String address() {
        return "127.0.0.1:" + port;
    }

    public synchronized void start() throws IOException {
        try {
            BrokerLogEnds before = BrokerLogEnds.read(folder);
            if (!Files.exists(folder.resolve("meta.properties"))) {
                format();
            } else if (!Files.exists(folder.resolve(".kafka_cleanshutdown"))) {
                forgetKilledBroker();
            }
            Properties settings = settings();
            settings.put("process.roles", "broker,controller");
            settings.put("listeners", "PLAINTEXT://" + address() + "," + controllerListener());
            settings.put("advertised.listeners", "PLAINTEXT://" + address());
            more.forEach((name, value) -> settings.merge(
                    name,
                    value,
                    (usual, added) -> name.matches(".*listeners|.*protocol.map") ? usual + "," + added : added));
            server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
            server.startup();
            before.require(address());
        } catch (Exception e) {
            throw new IOException(
                    "The embedded Kafka broker could not start in %s: %s"
                            .formatted(folder, Failures.describe(Throwables.getRootCause(e))),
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

    /**
     * Runs the controller alone, to end the registration of a broker that was killed. Otherwise the new one first acts
     * under the old one's name and is fenced in the midst of that, whereupon Kafka drops the markers of transactions
     * that it was completing. They would stay open for ever, and stop every consumer behind them.
     */
    private void forgetKilledBroker() throws IOException, InterruptedException, ExecutionException {
        Properties settings = settings();
        settings.put("process.roles", "controller");
        settings.put("listeners", controllerListener());
        KafkaRaftServer controller = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        controller.startup();
        try {
            // The controller listens before it has read its log, and until then it takes no request.
            for (PollingDelay polling = new PollingDelay();
                    !unregister(polling.elapsed().toSeconds() < 60); ) {
                polling.pause();
            }
        } finally {
            controller.shutdown();
            controller.awaitShutdown();
        }
    }

    private boolean unregister(boolean mayTryAgain) throws InterruptedException, ExecutionException {
        try (Admin admin =
                Admin.create(Map.of("bootstrap.controllers", "127.0.0.1:" + controllerPort, "retry.backoff.ms", 20))) {
            admin.unregisterBroker(1).all().get();
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof BrokerIdNotRegisteredException) {
                return true;
            }
            if (mayTryAgain) {
                return false;
            }
            throw e;
        }
    }

    private String controllerListener() {
        return "CONTROLLER://127.0.0.1:" + controllerPort;
    }

    /** Kafka takes a comma for the end of a folder's name, so such a folder is given by a link. */
    private Path withoutComma() throws IOException {
        if (!folder.toString().contains(",")) {
            return folder;
        }
        if (link == null) {
            link = Files.createSymbolicLink(
                    Files.createTempDirectory("warcline").resolve("kafka"), folder);
            requireNonNull(link.getParent()).toFile().deleteOnExit();
            link.toFile().deleteOnExit();
        }
        return link;
    }

    private Properties settings() throws IOException {
        Properties settings = new Properties();
        try (InputStream fixed = requireNonNull(EmbeddedBroker.class.getResourceAsStream("broker.properties"))) {
            settings.load(fixed);
        }
        settings.put("log.dirs", withoutComma().toString());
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
