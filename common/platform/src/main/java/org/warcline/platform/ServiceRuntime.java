package org.warcline.platform;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.env.PropertiesPropertySourceLoader;
import io.micronaut.context.env.PropertySource;
import io.micronaut.inject.qualifiers.Qualifiers;
import io.micronaut.runtime.server.EmbeddedServer;
import io.micronaut.scheduling.TaskExecutors;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Software;
import org.warcline.archive.clock.ClockCheck;
import org.warcline.events.Bus;
import org.warcline.events.run.Component;
import org.warcline.events.run.ComponentFailure;
import org.warcline.platform.jobs.ScheduledFailureLog;
import org.warcline.platform.logging.LoggingSetup;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.oidc.OidcProperties;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.settings.loading.SettingsException;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.warc.bytes.Scratch;

/** One or more of the services, running in one Micronaut context on one port. */
public final class ServiceRuntime implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ServiceRuntime.class);

    private final ApplicationContext context;
    private final URI url;
    private final List<Component> components;

    private ServiceRuntime(ApplicationContext context, URI url) {
        this.context = context;
        this.url = url;
        this.components = List.copyOf(context.getBeansOfType(Component.class));
    }

    /**
     * Each service's name is a Micronaut environment, which switches on the beans of that service's package.
     *
     * @param beans they take the place of those that are secondary, such as the store
     */
    public static ServiceRuntime start(LoadedSettings loaded, ProcessRole role, Object... beans) throws IOException {
        Settings settings = loaded.settings();
        checkClock(settings);
        String host = settings.host();
        ApplicationContext context = loaded.contextBuilder()
                .environments(role.environments())
                .singletons(Lists.asList(role, beans).toArray())
                .propertySources(frameworkProperties(), PropertySource.of("oidc", OidcProperties.of(settings)))
                .properties(Map.of(
                        "micronaut.server.host",
                        host,
                        "micronaut.server.port",
                        settings.port() == 0 ? -1 : settings.port(),
                        "micronaut.metrics.enabled",
                        role.continuous()))
                .build();
        try {
            int port = context.start().getBean(EmbeddedServer.class).start().getPort();
            LoggingSetup.countWarnings(context.getBean(Metrics.class));
            return new ServiceRuntime(context, urlOf(host, port));
        } catch (RuntimeException e) {
            context.close();
            Throwable cause = Throwables.getRootCause(e);
            Throwables.throwIfInstanceOf(cause, SettingsException.class);
            throw new IOException(
                    cause instanceof BindException
                            ? "Port %d of %s cannot be used: %s. Choose another with --port."
                                    .formatted(settings.port(), host, cause.getMessage())
                            : "The services could not start: " + Failures.describe(cause),
                    e);
        }
    }

    /** @param host as the setting has it, where an IPv6 address may be in brackets or not */
    public static URI urlOf(String host, int port) {
        return URI.create(
                "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port);
    }

    private static PropertySource frameworkProperties() throws IOException {
        try (InputStream file = requireNonNull(ServiceRuntime.class.getResourceAsStream("micronaut.properties"))) {
            return PropertySource.of("framework", new PropertiesPropertySourceLoader().read("framework", file));
        }
    }

    private static void checkClock(Settings settings) throws ClockCheck.WrongClockException {
        try {
            new ClockCheck(Clock.systemUTC(), settings.clock().maxGap())
                    .atStart(new Archive(StoreOpener.archive(settings), new Scratch(settings.work())), Software.built())
                    .ifPresent(warning -> LOG.warn("{}", warning));
        } catch (ClockCheck.WrongClockException e) {
            throw e;
        } catch (IOException e) {
            // A service starts whether or not its store is up.
            LOG.warn("The clock could not be compared with the archive's dates: {}", Failures.describe(e));
        }
    }

    /** The whole of a service's {@code main}. */
    public static void runAlone(String name, String[] arguments) {
        try {
            LoadedSettings loaded = LoadedSettings.parse(List.of(arguments), System.getenv());
            if (loaded.settings().kafka().bootstrapServers().isEmpty()) {
                throw new SettingsException(
                        "kafka.bootstrap-servers is not set. A service that runs alone needs a Kafka cluster.");
            }
            LoggingSetup.apply(loaded);
            ServiceRuntime services = start(loaded, new ProcessRole(List.of(name), true));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                services.close();
                LOG.info("{}-service has stopped", name);
            }));
            LOG.info("{}-service is listening on {}", name, services.url());
        } catch (SettingsException | IOException e) {
            LOG.error("{}", e.getMessage());
            System.exit(e instanceof SettingsException ? 2 : 1);
        }
    }

    /** Waits for Kafka, and throws if its topics cannot be used. */
    public void requireTopics() throws IOException {
        context.getBean(Bus.class).incarnation();
    }

    /** Why any of its parts has stopped, or keeps failing. */
    public List<ComponentFailure> failures() {
        return components.stream().flatMap(part -> part.failure().stream()).toList();
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public URI url() {
        return url;
    }

    @Override
    public void close() {
        context.getBean(ScheduledFailureLog.class).expectInterrupts();
        ExecutorService scheduled = context.getBean(ExecutorService.class, Qualifiers.byName(TaskExecutors.SCHEDULED));
        // Micronaut would let a running task finish, and a fixity check can take hours.
        scheduled.shutdownNow();
        // Each part waits for a poll to end, so they are stopped side by side.
        List<Thread> stopping = context.getBeansOfType(Component.class).stream()
                .map(part -> new Thread(part::close))
                .toList();
        stopping.forEach(Thread::start);
        stopping.forEach(Uninterruptibles::joinUninterruptibly);
        if (!Uninterruptibles.awaitTerminationUninterruptibly(scheduled, Duration.ofSeconds(5))) {
            LOG.info("A scheduled task is still running, and is left behind");
        }
        context.close();
    }
}
