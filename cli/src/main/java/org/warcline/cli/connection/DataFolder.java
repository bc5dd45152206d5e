package org.warcline.cli.connection;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.client.ServerClient;
import org.warcline.cli.embedded.EmbeddedPipeline;
import org.warcline.cli.embedded.WorkFolder;
import org.warcline.cli.terminal.Terminal;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ConfiguredExternalFiles;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.warc.bytes.Scratch;

/**
 * A data folder, on which one pipeline at a time may run. Its owner holds a lock on the file {@code .lock}, and writes
 * in it where its server is.
 */
public record DataFolder(LoadedSettings loaded, String token, Terminal terminal) {
    /** What a command needs of a pipeline. */
    public enum Need {
        /** The index. */
        INDEX(EmbeddedPipeline.Derivation.OFF),
        /** All services. */
        ALL(EmbeddedPipeline.Derivation.POSSIBLE),
        /** All services, with work for the converters to be expected. */
        CONVERTERS(EmbeddedPipeline.Derivation.EXPECTED);

        private final EmbeddedPipeline.Derivation derivation;

        Need(EmbeddedPipeline.Derivation derivation) {
            this.derivation = derivation;
        }
    }

    /** What the lock file says. */
    record Owner(String url, String kafka, boolean serves) {}

    public Settings settings() {
        return loaded.settings();
    }

    public Archive archive() {
        return new Archive(
                StoreOpener.archive(settings()),
                new Scratch(Path.of(System.getProperty("java.io.tmpdir"))),
                ChangeNotices.NONE,
                new ConfiguredExternalFiles(settings()));
    }

    /**
     * Uses the folder's server, or else starts a pipeline. That of another command may stop at any moment, so it is
     * waited out.
     */
    public PipelineConnection connect(Need need) throws IOException {
        boolean told = false;
        for (PollingDelay polling = new PollingDelay(); ; polling.pause()) {
            FileChannel lock = tryLock();
            if (lock != null) {
                // The only reader is this command, whose output may be waiting in a pager.
                LoadedSettings own =
                        loaded.with(Map.of("host", "127.0.0.1", "port", "0", "replies.stall-timeout", "off"));
                return withOwnToken(own).start(lock, need, false);
            }
            Owner owner = owner().orElse(null);
            if (owner != null && owner.serves && client(owner).isUp()) {
                return PipelineConnection.to(client(owner));
            }
            if (owner != null && !told) {
                terminal.problem("Waiting for another command that is working on "
                        + settings().data() + ".");
                told = true;
            }
        }
    }

    /** Whoever can start a pipeline on the folder can change its files too, and so needs no token for it. */
    private DataFolder withOwnToken(LoadedSettings own) {
        if (!token.isEmpty() || !settings().restrictsAccess()) {
            return new DataFolder(own, token, terminal);
        }
        String random = UUID.randomUUID().toString();
        return new DataFolder(own.with(Map.of("tokens.write", random)), random, terminal);
    }

    /** The pipeline that is running on the folder, if any. */
    public Optional<ServerClient> runningPipeline() throws IOException {
        if (!Files.isWritable(lockFile())) {
            return Optional.empty();
        }
        try (FileChannel lock = tryLock()) {
            return lock == null ? owner().map(this::client).filter(ServerClient::isUp) : Optional.empty();
        }
    }

    public PipelineConnection serve() throws IOException {
        for (PollingDelay polling = new PollingDelay(); ; polling.pause()) {
            FileChannel lock = tryLock();
            if (lock != null) {
                return start(lock, Need.ALL, true);
            }
            Owner owner = owner().orElse(null);
            if (owner != null && owner.serves) {
                throw new IOException("%s is being served already, at %s."
                        .formatted(settings().data(), owner.url));
            }
            terminal.progress("Waiting for another command");
        }
    }

    /** While the mark is there, the next command takes up the rebuild if it is a rebuild too. */
    public void markRebuilding(boolean isRebuilding) throws IOException {
        new WorkFolder(settings().work(), archive()).markRebuilding(isRebuilding);
    }

    /** Deletes work/, unless a pipeline is running on it, or it holds a rebuild that was interrupted. */
    public boolean discardWork() throws IOException {
        try (FileChannel lock = tryLock()) {
            if (lock != null && EmbeddedPipeline.embedsBroker(settings())) {
                new WorkFolder(settings().work(), archive()).discardForRebuild();
                return true;
            }
            return false;
        }
    }

    private PipelineConnection start(FileChannel lock, Need need, boolean serves) throws IOException {
        try {
            terminal.progress("Starting the pipeline");
            EmbeddedPipeline pipeline = EmbeddedPipeline.start(loaded, archive(), need.derivation, serves);
            Owner owner = new Owner(reachableUrl(pipeline.url()), pipeline.kafka(), serves);
            lock.write(ByteBuffer.wrap(Json.compact(owner)), 0);
            // A server goes on through a failure, and shows it in its log and its probes.
            ServerClient client =
                    serves ? client(owner) : new ServerClient(URI.create(owner.url), token, pipeline::failures);
            return new PipelineConnection(client, owner.kafka, pipeline::isBrokerDamaged, () -> {
                try (lock) {
                    lock.truncate(0);
                    pipeline.close();
                }
            });
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** A server on every address is reached on loopback. */
    static String reachableUrl(URI listening) {
        return listening.toString().replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:");
    }

    private ServerClient client(Owner owner) {
        return new ServerClient(URI.create(owner.url), token);
    }

    private Path lockFile() {
        return settings().data().resolve(".lock");
    }

    /** Null if another process has the folder. */
    private @Nullable FileChannel tryLock() throws IOException {
        FileChannel channel;
        try {
            Files.createDirectories(settings().data());
            channel = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new IOException(
                    "%s cannot be used as the data folder: %s. Make it writable, or name another with --data."
                            .formatted(settings().data(), Failures.describe(e)),
                    e);
        }
        if (channel.tryLock() == null) {
            channel.close();
            return null;
        }
        return channel.truncate(0);
    }

    private Optional<Owner> owner() {
        try {
            return Optional.of(Json.MAPPER.readValue(Files.readAllBytes(lockFile()), Owner.class));
        } catch (IOException stillStarting) {
            return Optional.empty();
        }
    }
}
