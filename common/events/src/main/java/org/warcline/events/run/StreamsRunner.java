package org.warcline.events.run;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Publisher;

/** Runs a topology exactly once, from the moment that Kafka is there and its state has been prepared. */
public final class StreamsRunner implements Component {
    /** Topologies decode events themselves, so that one which cannot be read does not stop its partition. */
    public static final Map<String, Object> BYTES_AS_THEY_ARE = Map.of(
            StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG,
            Serdes.ByteArraySerde.class,
            StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG,
            Serdes.ByteArraySerde.class);

    private static final Logger LOG = LoggerFactory.getLogger(StreamsRunner.class);

    private final Bus bus;
    private final Group group;
    private final Workers starter;
    private volatile @Nullable KafkaStreams streams;
    private boolean closed;

    /** Runs before the topology starts, and gives settings that are its own. */
    public interface Preparation {
        Map<String, Object> run() throws IOException;
    }

    public StreamsRunner(Bus bus, Group group, Topology topology, Preparation preparation) {
        this.bus = bus;
        this.group = group;
        this.starter = new Workers("start", 1);
        starter.insist("start " + bus.id(group), 0, () -> {
            Map<String, Object> own = preparation.run();
            Properties settings = settings();
            settings.putAll(own);
            start(topology, settings);
        });
    }

    private Properties settings() throws IOException {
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
        settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        // Nothing is seen before a commit, which flushes the producer, so a batch may as well wait for it.

        settings.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 200);
        settings.put(StreamsConfig.producerPrefix("linger.ms"), 200);
        settings.put(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
        settings.put(StreamsConfig.STATESTORE_UNCOMMITTED_MAX_BYTES_CONFIG, 16 << 20);
        settings.put(StreamsConfig.STATESTORE_CACHE_MAX_BYTES_CONFIG, 0);
        settings.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, RocksDbBudget.class);
        settings.put(
                StreamsConfig.STATE_DIR_CONFIG,
                bus.config()
                        .work()
                        .resolve("state-" + Versioned.VERSION)
                        .resolve(bus.incarnation())
                        .toString());
        return settings;
    }

    private synchronized void start(Topology topology, Properties settings) {
        if (closed) {
            return;
        }
        KafkaStreams started = new KafkaStreams(topology, settings);
        started.setUncaughtExceptionHandler(failure -> {
            boolean hopeless = NewerFormatException.caused(failure);
            LOG.warn(
                    "{} {}: {}",
                    bus.id(group),
                    hopeless ? "has stopped" : "starts again after a failure",
                    Failures.describe(Throwables.getRootCause(failure)));
            return hopeless
                    ? StreamThreadExceptionResponse.SHUTDOWN_CLIENT
                    : StreamThreadExceptionResponse.REPLACE_THREAD;
        });
        streams = started;
        started.start();
    }

    /** Empty unless the topology is running. */
    public Optional<KafkaStreams> running() {
        return Optional.ofNullable(streams).filter(started -> started.state() == KafkaStreams.State.RUNNING);
    }

    @Override
    public boolean isReady() {
        return running().isPresent();
    }

    @Override
    public boolean isAlive() {
        KafkaStreams started = streams;
        return started == null || !started.state().hasStartedOrFinishedShuttingDown();
    }

    @Override
    public void close() {
        starter.close();
        synchronized (this) {
            closed = true;
            if (streams != null) {
                streams.close(Duration.ofSeconds(10));
            }
        }
    }
}
