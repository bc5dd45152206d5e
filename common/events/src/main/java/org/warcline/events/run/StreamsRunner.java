package org.warcline.events.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Publisher;

/**
 * Runs a topology exactly once, from the moment that Kafka is there and its state has been prepared. Local state that is
 * damaged or too old is discarded, and Kafka Streams then restores it from the changelog.
 */
public final class StreamsRunner implements Component {
    /** Topologies decode events themselves, so that one which cannot be read does not stop its partition. */
    public static final Map<String, Object> BYTES_AS_THEY_ARE = Map.of(
            StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG,
            Serdes.ByteArraySerde.class,
            StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG,
            Serdes.ByteArraySerde.class);

    private static final Logger LOG = LoggerFactory.getLogger(StreamsRunner.class);

    private static final Duration CHECK_EVERY = Duration.ofMinutes(1);

    private final Bus bus;
    private final Group group;
    private final Topology topology;
    private final Preparation preparation;
    /** One thread, so starting, checking and discarding never overlap. */
    private final Workers starter = new Workers("start", 1);

    private final RepeatedFailures failures;
    private final AtomicReference<@Nullable KafkaStreams> streams = new AtomicReference<>();
    private volatile @Nullable String stoppedBecause;
    private boolean closed;

    /** Runs before the topology starts, and gives settings that are its own. */
    public interface Preparation {
        Map<String, Object> run() throws IOException;
    }

    public StreamsRunner(Bus bus, Group group, Topology topology, Preparation preparation) {
        this.bus = bus;
        this.group = group;
        this.topology = topology;
        this.preparation = preparation;
        this.failures = new RepeatedFailures(ComponentFailure.Kind.PIPELINE, bus.id(group));
        startSoon(null, null);
        starter.repeat(CHECK_EVERY, CHECK_EVERY, "check the state of " + bus.id(group), this::checkAge);
    }

    /** Closes what ran before, if anything did, and discards the state if there is a reason to. */
    private void startSoon(@Nullable KafkaStreams before, @Nullable String discardBecause) {
        starter.insist("start " + bus.id(group), 0, () -> {
            try {
                if (before != null) {
                    before.close();
                }
                Map<String, Object> own = preparation.run();
                StateFolder folder = StateFolder.of(bus, group);
                String why = discardBecause != null ? discardBecause : tooOld(folder, Duration.ZERO);
                if (why != null) {
                    LOG.warn(
                            "{} is discarded and made again from Kafka, because {}. Nothing is lost.",
                            folder.path(),
                            why);
                    folder.delete();
                }
                folder.markUsed(Instant.now());
                Properties settings = settings(folder);
                settings.putAll(own);
                start(settings);
            } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
                failures.add(e);
                throw e;
            }
        });
    }

    /** Null unless the state may have missed deletions. Half the time is left for catching up. */
    private @Nullable String tooOld(StateFolder folder, Duration grace) throws IOException {
        Instant lastUsed = folder.lastUsed().orElse(null);
        return lastUsed != null
                        && Duration.between(lastUsed, Instant.now())
                                        .compareTo(bus.deletionsKept(group)
                                                .dividedBy(2)
                                                .plus(grace))
                                > 0
                ? "it was last used at " + lastUsed + ", and Kafka may have dropped deletions since"
                : null;
    }

    /** A process that was frozen, or cut off from Kafka, has been away as much as a volume that was not mounted. */
    private void checkAge() throws IOException {
        KafkaStreams current = streams.get();
        if (current != null && current.state().isRunningOrRebalancing()) {
            StateFolder folder = StateFolder.of(bus, group);
            String why = tooOld(folder, CHECK_EVERY.multipliedBy(2));
            if (why == null) {
                folder.markUsed(Instant.now());
            } else {
                discard(current, why);
            }
        }
    }

    /** Ends the use of an instance's stores at once, and starts another without them. Only the first call counts. */
    public void discard(KafkaStreams instance, String why) {
        if (streams.compareAndSet(instance, null)) {
            startSoon(instance, why);
        }
    }

    /** What RocksDB says is wrong with a store, if it is RocksDB that failed. A full disk is no damage. */
    public static Optional<String> damage(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(cause -> cause instanceof RocksDBException rocks
                        && (rocks.getStatus() == null || rocks.getStatus().getSubCode() != Status.SubCode.NoSpace))
                .findFirst()
                .map(cause -> "a store is damaged (" + Failures.describe(cause) + ")");
    }

    private Properties settings(StateFolder folder) {
        Properties settings = new Properties();
        settings.putAll(bus.clientSettings());
        EventLoop.consumerSettings(bus)
                .forEach((name, value) -> settings.put(StreamsConfig.mainConsumerPrefix(name), value));
        Publisher.producerSettings().forEach((name, value) -> settings.put(StreamsConfig.producerPrefix(name), value));
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, bus.id(group));
        settings.putAll(BYTES_AS_THEY_ARE);
        settings.put(
                StreamsConfig.REPLICATION_FACTOR_CONFIG,
                requireNonNullElse(bus.config().cluster().replicas(), -1));
        bus.config()
                .cluster()
                .durability()
                .forEach((name, value) -> settings.put(StreamsConfig.topicPrefix(name), value));
        settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        // Nothing is seen before a commit, which flushes the producer, so a batch may as well wait for it.

        settings.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 200);
        settings.put(StreamsConfig.producerPrefix("linger.ms"), 200);
        settings.put(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
        settings.put(StreamsConfig.STATESTORE_UNCOMMITTED_MAX_BYTES_CONFIG, 16 << 20);
        settings.put(StreamsConfig.STATESTORE_CACHE_MAX_BYTES_CONFIG, 0);
        // There is no global store, but Kafka warns at each start while this is not set.
        settings.put("processing.exception.handler.global.enabled", true);
        settings.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, RocksDbBudget.class);
        settings.put(
                StreamsConfig.STATE_DIR_CONFIG,
                requireNonNull(folder.path().getParent()).toString());
        return settings;
    }

    private synchronized void start(Properties settings) {
        if (closed) {
            return;
        }
        KafkaStreams started = new KafkaStreams(topology, settings);
        started.setUncaughtExceptionHandler(failure -> respond(started, failure));
        started.setStateListener((now, before) -> {
            if (now == KafkaStreams.State.PENDING_ERROR && stoppedBecause == null && isCurrent(started)) {
                stoppedBecause = "Kafka Streams has shut down. The log has the cause";
            }
        });
        streams.set(started);
        try {
            started.start();
        } catch (RuntimeException | LinkageError e) {
            // It opens the stores that it finds, and holds the folder's lock until it is closed.
            Optional<String> damage = damage(e);
            if (damage.isPresent()) {
                failures.add(e);
                discard(started, damage.get());
                return;
            }
            streams.set(null);
            started.close();
            throw e;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCurrent(KafkaStreams instance) {
        return streams.get() == instance;
    }

    private StreamThreadExceptionResponse respond(KafkaStreams instance, Throwable failure) {
        if (!isCurrent(instance)) {
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        }
        failures.add(failure);
        Optional<String> damage = damage(failure);
        if (damage.isPresent()) {
            discard(instance, damage.get());
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        }
        String cause = Failures.describe(Throwables.getRootCause(failure));
        if (NewerFormatException.caused(failure)) {
            stoppedBecause = cause;
            LOG.warn("{} has stopped: {}", bus.id(group), cause);
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        }
        LOG.warn("{} starts again after a failure: {}", bus.id(group), cause);
        return StreamThreadExceptionResponse.REPLACE_THREAD;
    }

    /** Empty unless the topology is running. */
    public Optional<KafkaStreams> running() {
        return Optional.ofNullable(streams.get()).filter(started -> started.state() == KafkaStreams.State.RUNNING);
    }

    @Override
    public boolean isReady() {
        return running().isPresent();
    }

    @Override
    public boolean isAlive() {
        return stoppedBecause == null;
    }

    @Override
    public Optional<ComponentFailure> failure() {
        return isAlive()
                ? failures.failure()
                : Optional.of(new ComponentFailure(
                        ComponentFailure.Kind.PIPELINE, bus.id(group) + " has stopped: " + stoppedBecause));
    }

    @Override
    public void close() {
        starter.close();
        synchronized (this) {
            closed = true;
            KafkaStreams last = streams.get();
            if (last != null) {
                last.close(Duration.ofSeconds(10));
            }
        }
    }
}
