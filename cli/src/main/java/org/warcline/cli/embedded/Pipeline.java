package org.warcline.cli.embedded;

import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.kafka.common.utils.internals.Exit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.convert.ConvertService;
import org.warcline.dedupe.DedupeService;
import org.warcline.index.IndexService;
import org.warcline.ingest.IngestService;
import org.warcline.service.Logging;
import org.warcline.service.Role;
import org.warcline.service.Services;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;
import org.warcline.service.settings.StoreSettings;

/** The services and a broker in this process. */
public final class Pipeline implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Pipeline.class);

    private final Closer parts = Closer.create();
    private final Thread onSignal = new Thread(this::stop, "warcline-stop");
    private URI url = URI.create("");
    private String kafka = "";

    private Pipeline() {}

    public static boolean embedsBroker(Settings settings) {
        return settings.text(Setting.KAFKA_SERVERS).isEmpty();
    }

    /** @param derives false to leave out convert-service, whose work would only delay a short command */
    public static Pipeline start(Settings settings, Archive archive, boolean derives, boolean continuous)
            throws IOException {
        Pipeline pipeline = new Pipeline();
        Runtime.getRuntime().addShutdownHook(pipeline.onSignal);
        try {
            pipeline.startParts(settings, archive, derives, continuous);
            return pipeline;
        } catch (IOException | RuntimeException e) {
            pipeline.close();
            throw e;
        }
    }

    private synchronized void startParts(Settings settings, Archive archive, boolean derives, boolean continuous)
            throws IOException {
        List<String> names = new ArrayList<>(List.of(IngestService.NAME, DedupeService.NAME, IndexService.NAME));
        if (derives) {
            names.add(ConvertService.NAME);
        }
        Role role = new Role(names, continuous);
        Logging.divertTo(settings.work().resolve("warcline.log"), settings);
        if (!embedsBroker(settings)) {
            startServices(settings, role).requireTopics();
            return;
        }
        WorkFolder work = new WorkFolder(settings.work(), archive);
        work.begin();
        discardDrafts(settings);
        explainHalts(settings);
        Broker broker = new Broker(settings.work().resolve("kafka"));
        FutureTask<Boolean> brokerStart = new FutureTask<>(() -> {
            broker.start();
            return true;
        });
        new Thread(brokerStart, "warcline-broker-start").start();
        parts.register(() -> {
            await(brokerStart);
            broker.close();
            work.end();
        });
        Services services = startServices(settings.with(Setting.KAFKA_SERVERS, broker.address()), role);
        await(brokerStart);
        services.requireTopics();
    }

    private Services startServices(Settings settings, Role role) throws IOException {
        Services services = Services.start(settings, role);
        parts.register(services::close);
        url = services.url();
        kafka = settings.text(Setting.KAFKA_SERVERS);
        return services;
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
            StoreSettings.archive(settings).discardDrafts(Instant.MAX);
        } catch (IOException readOnly) {
            LOG.info("Drafts could not be removed", readOnly);
        }
    }

    /** A broker whose disk fails ends the process at once, and would do so without a word on the terminal. */
    private static void explainHalts(Settings settings) {
        Exit.setHaltProcedure((status, message) -> {
            LOG.error(
                    "The embedded Kafka broker has stopped, most likely because {} is full or cannot be written to. Nothing that was acknowledged is lost. Mend that and run the command again.",
                    settings.work());
            Runtime.getRuntime().halt(1);
        });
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
