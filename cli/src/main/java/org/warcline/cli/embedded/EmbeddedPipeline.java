package org.warcline.cli.embedded;

import com.google.common.base.Throwables;
import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.kafka.common.utils.internals.Exit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.convert.ConvertService;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.dedupe.DedupeService;
import org.warcline.events.run.ComponentFailure;
import org.warcline.index.IndexService;
import org.warcline.ingest.IngestService;
import org.warcline.platform.ServiceRuntime;
import org.warcline.platform.logging.LoggingSetup;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.settings.loading.StoreOpener;

/** The services and a broker in this process. */
public final class EmbeddedPipeline implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedPipeline.class);

    /** What a command needs of convert-service. */
    public enum Derivation {
        /** It is left out, since its work would only delay a short command. */
        OFF,
        POSSIBLE,
        /** Its worker processes are started at once. */
        EXPECTED
    }

    private final Closer parts = Closer.create();
    private final Thread onSignal = new Thread(this::stop, "warcline-stop");
    private final boolean hasOwnBroker;
    private URI url = URI.create("");
    private String kafka = "";
    private volatile @Nullable ServiceRuntime services;
    private volatile @Nullable String brokerDamage;

    private EmbeddedPipeline(boolean hasOwnBroker) {
        this.hasOwnBroker = hasOwnBroker;
    }

    public static boolean embedsBroker(Settings settings) {
        return settings.kafka().bootstrapServers().isEmpty();
    }

    public static EmbeddedPipeline start(
            LoadedSettings loaded, Archive archive, Derivation derivation, boolean continuous) throws IOException {
        EmbeddedPipeline pipeline = new EmbeddedPipeline(embedsBroker(loaded.settings()));
        Runtime.getRuntime().addShutdownHook(pipeline.onSignal);
        try {
            pipeline.startParts(loaded, archive, derivation, continuous);
            return pipeline;
        } catch (IOException | RuntimeException e) {
            pipeline.close();
            if (pipeline.brokerDamage != null) {
                // This start finds work/ marked as damaged and begins with an empty one, so there is no third.
                return start(loaded, archive, derivation, continuous);
            }
            throw e;
        }
    }

    private synchronized void startParts(
            LoadedSettings loaded, Archive archive, Derivation derivation, boolean continuous) throws IOException {
        Settings settings = loaded.settings();
        List<String> names = new ArrayList<>(List.of(IngestService.NAME, DedupeService.NAME, IndexService.NAME));
        if (derivation != Derivation.OFF) {
            names.add(ConvertService.NAME);
        }
        ProcessRole role = new ProcessRole(names, continuous);
        LoggingSetup.divertTo(settings.work().resolve("warcline.log"), loaded);
        if (!embedsBroker(settings)) {
            startServices(loaded, role, derivation).requireTopics();
            return;
        }
        WorkFolder work = new WorkFolder(settings.work(), archive);
        WorkFolder.Beginning beginning = work.begin();
        discardDrafts(settings);
        explainHalts(work);
        EmbeddedBroker broker = new EmbeddedBroker(settings.work().resolve("kafka"));
        FutureTask<Boolean> brokerStart = new FutureTask<>(() -> {
            try {
                broker.start();
                return true;
            } catch (IOException e) {
                if (beginning != WorkFolder.Beginning.EMPTY && work.hasRoom() && !isOfTheMachine(e)) {
                    brokerDamage = Failures.describe(e);
                }
                throw e;
            }
        });
        new Thread(brokerStart, "warcline-broker-start").start();
        parts.register(() -> stopBroker(broker, brokerStart, work));
        if (beginning == WorkFolder.Beginning.UNCHECKED) {
            // The services must not answer from logs that turn out to be cut short.
            await(brokerStart);
        }
        ServiceRuntime started =
                startServices(loaded.with(Map.of("kafka.bootstrap-servers", broker.address())), role, derivation);
        parts.register(this::isBrokerDamaged);
        await(brokerStart);
        started.requireTopics();
    }

    /** Such as a port that is taken, a missing right, or too many open files. */
    private static boolean isOfTheMachine(IOException failure) {
        Throwable cause = Throwables.getRootCause(failure);
        return cause instanceof BindException
                || (cause instanceof FileSystemException && !(cause instanceof NoSuchFileException));
    }

    private void stopBroker(EmbeddedBroker broker, Future<Boolean> start, WorkFolder work) throws IOException {
        try (broker) {
            await(start);
        } finally {
            String damage = brokerDamage;
            if (damage != null) {
                work.markDamaged(damage);
            }
        }
        if (brokerDamage == null) {
            work.end();
        }
    }

    /** Why any part has stopped, or keeps failing. */
    public List<ComponentFailure> failures() {
        ServiceRuntime running = services;
        List<ComponentFailure> failures = running == null ? List.of() : running.failures();
        if (onSignal.getState() != Thread.State.NEW) {
            // Parts that a signal has stopped have not failed, and there is nothing to mend.
            failures = failures.stream()
                    .filter(failure -> failure.kind() == ComponentFailure.Kind.KAFKA_LOG)
                    .toList();
        }
        // Another broker's files are not ours to discard.
        return hasOwnBroker
                ? failures
                : failures.stream()
                        .map(failure -> failure.kind() == ComponentFailure.Kind.KAFKA_LOG
                                ? new ComponentFailure(ComponentFailure.Kind.PIPELINE, failure.cause())
                                : failure)
                        .toList();
    }

    /** Whether a service has met a damaged log of the embedded broker. If so, the next start discards work/. */
    public boolean isBrokerDamaged() {
        failures().stream()
                .filter(failure -> failure.kind() == ComponentFailure.Kind.KAFKA_LOG)
                .findFirst()
                .ifPresent(failure -> brokerDamage = failure.cause());
        return brokerDamage != null;
    }

    private ServiceRuntime startServices(LoadedSettings loaded, ProcessRole role, Derivation derivation)
            throws IOException {
        ServiceRuntime started = ServiceRuntime.start(loaded, role);
        parts.register(started::close);
        services = started;
        if (derivation == Derivation.EXPECTED) {
            started.bean(WorkerPool.class).startAhead();
        }
        url = started.url();
        kafka = loaded.settings().kafka().bootstrapServers().orElseThrow();
        return started;
    }

    private static void await(Future<Boolean> start) throws IOException {
        try {
            Uninterruptibles.getUninterruptibly(start);
        } catch (ExecutionException e) {
            throw new IOException(Failures.describe(e), e);
        }
    }

    /** With the folder's lock held, any draft is a dead process's. */
    private static void discardDrafts(Settings settings) {
        try {
            StoreOpener.archive(settings).discardDrafts(Instant.MAX);
        } catch (IOException readOnly) {
            LOG.info("Drafts could not be removed", readOnly);
        }
    }

    /** A broker that cannot use its files ends the process at once, and would do so without a word on the terminal. */
    private static void explainHalts(WorkFolder work) {
        Exit.Procedure halt = (status, message) -> {
            try {
                if (work.hasRoom()) {
                    work.markDamaged("the embedded Kafka broker halted");
                    LOG.error(
                            "The embedded Kafka broker has stopped, most likely because a file in {} is damaged. Nothing that was accepted is lost. Run the command again: that folder is then made anew.",
                            work.path());
                } else {
                    LOG.error(
                            "The embedded Kafka broker has stopped, because {} is full or cannot be written to. Nothing that was acknowledged is lost. Mend that and run the command again.",
                            work.path());
                }
            } catch (IOException e) {
                LOG.error(
                        "The embedded Kafka broker has stopped, and {} cannot be written to: {}",
                        work.path(),
                        Failures.describe(e));
            } finally {
                Runtime.getRuntime().halt(1);
            }
        };
        Exit.setHaltProcedure(halt);
        Exit.setExitProcedure(halt);
    }

    public String kafka() {
        return kafka;
    }

    public URI url() {
        return url;
    }

    private synchronized void stop() {
        try {
            parts.close();
        } catch (IOException e) {
            LOG.info("The pipeline did not stop cleanly", e);
        }
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException exiting) {
            // The hook is running, and finds nothing left to stop.
        }
    }
}
