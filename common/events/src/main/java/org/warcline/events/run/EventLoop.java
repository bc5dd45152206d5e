package org.warcline.events.run;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.events.Bus;
import org.warcline.events.FeatureLevel;
import org.warcline.events.Group;
import org.warcline.events.Topic;

/** Polls a group's topics and hands the events to something that passes slow work on, and says when that is done. */
public final class EventLoop implements Component, Ownership {
    private static final Logger LOG = LoggerFactory.getLogger(EventLoop.class);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final long COMMIT_NANOS = Duration.ofMillis(200).toNanos();

    /** Its methods are called on the loop's thread. */
    public interface Handler {
        /** {@code hold} keeps the event from being committed, until what it returns is run. */
        void handle(ConsumerRecord<String, byte[]> event, Supplier<Runnable> hold) throws IOException;

        /** Whether to take no more events for now. */
        boolean isFull();

        /** Called between polls. */
        default void tick() throws IOException {}

        /** Events that are held will come again, here or at another replica. */
        default void reset() {}

        /** Why the work that was passed on does not get done. Any thread may ask. */
        default Optional<ComponentFailure> failure() {
            return Optional.empty();
        }

        /** Stops the work that was passed on. Unlike the others, this is called once the loop has ended. */
        void close();
    }

    private final Bus bus;
    private final Group group;
    private final Handler handler;
    private final Thread thread;
    private final RepeatedFailures failures;
    private volatile String stoppedBecause = "the service is stopping";
    private final Map<TopicPartition, Holds> holds = new HashMap<>();
    private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
    private volatile @Nullable KafkaConsumer<String, byte[]> polling;
    private volatile boolean ready;
    private volatile Set<Integer> assigned = Set.of();
    private final CountDownLatch stop = new CountDownLatch(1);

    public EventLoop(Bus bus, Group group, Handler handler) {
        this.bus = bus;
        this.group = group;
        this.handler = handler;
        this.thread = new Thread(this::run, bus.id(group));
        this.failures = new RepeatedFailures(ComponentFailure.Kind.PIPELINE, bus.id(group));
        thread.setUncaughtExceptionHandler((ended, fatal) -> {
            stoppedBecause = fatal.toString();
            LOG.error("{} has stopped", bus.id(group), fatal);
        });
        thread.setDaemon(true);
        thread.start();
    }

    static Map<String, Object> consumerSettings(Bus bus) {
        return Map.of(
                "group.instance.id", FeatureLevel.memberName(bus.config().instance()),
                "session.timeout.ms", 10_000,
                "heartbeat.interval.ms", 1000,
                "max.poll.records", 2000,
                "fetch.max.bytes", 4 << 20,
                "fetch.max.wait.ms", 200,
                "auto.offset.reset", "earliest");
    }

    private boolean isStopping() {
        return stop.getCount() == 0;
    }

    private void run() {
        while (!isStopping()) {
            try {
                consume();
            } catch (NewerFormatException e) {
                stoppedBecause = Failures.describe(e);
                LOG.error("{} has stopped at an event: {}.", bus.id(group), e.getMessage());
                return;
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                if (!isStopping()) {
                    failures.add(e);
                    LOG.warn("{} starts again after a failure: {}", bus.id(group), Failures.describe(e));
                    LOG.debug("The failure in full", e);
                    if (Uninterruptibles.awaitUninterruptibly(stop, Duration.ofSeconds(2))) {
                        return;
                    }
                }
            } finally {
                forget();
            }
        }
    }

    private void consume() throws IOException {
        bus.incarnation();
        Map<String, Object> settings = bus.clientSettings();
        settings.putAll(consumerSettings(bus));
        settings.putAll(
                Map.of("group.id", bus.id(group), "enable.auto.commit", false, "isolation.level", "read_committed"));
        // The range assignor takes all partitions away at once, which is what a handler's reset assumes.
        settings.put("partition.assignment.strategy", RangeAssignor.class.getName());
        KafkaConsumer<String, byte[]> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer());
        try {
            polling = consumer;
            consumer.subscribe(group.channels().stream().map(bus::topic).toList(), new ConsumerRebalanceListener() {
                @Override
                public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
                    forget();
                }

                @Override
                public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
                    assigned =
                            partitions.stream().map(TopicPartition::partition).collect(Collectors.toUnmodifiableSet());
                    ready = true;
                }
            });
            poll(consumer);
        } catch (WakeupException | InterruptException stopping) {
            LOG.debug("{} was woken to stop", bus.id(group));
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ofMillis(100)));
        }
    }

    private void poll(KafkaConsumer<String, byte[]> consumer) throws IOException {
        Map<TopicPartition, Long> positions = new HashMap<>();
        for (long lastCommit = System.nanoTime(); !isStopping(); ) {
            if (handler.isFull()) {
                consumer.pause(consumer.assignment());
            } else {
                consumer.resume(consumer.paused());
            }
            ConsumerRecords<String, byte[]> events = consumer.poll(POLL);
            positions.keySet().retainAll(holds.keySet());
            for (Map.Entry<TopicPartition, OffsetAndMetadata> next :
                    events.nextOffsets().entrySet()) {
                Holds held = holds.computeIfAbsent(next.getKey(), any -> new Holds());
                for (ConsumerRecord<String, byte[]> event : events.records(next.getKey())) {
                    handler.handle(event, () -> held.hold(event.offset()));
                }
                positions.put(next.getKey(), next.getValue().offset());
            }
            handler.tick();
            if (System.nanoTime() - lastCommit > COMMIT_NANOS) {
                lastCommit = System.nanoTime();
                commit(consumer, positions);
            }
        }
    }

    private void commit(KafkaConsumer<String, byte[]> consumer, Map<TopicPartition, Long> positions) {
        Map<TopicPartition, OffsetAndMetadata> done = new HashMap<>();
        positions.forEach((partition, position) -> done.put(
                partition,
                new OffsetAndMetadata(requireNonNull(holds.get(partition)).committable(position))));
        if (!done.equals(committed)) {
            committed = done;
            consumer.commitAsync(done, (offsets, failure) -> {
                if (failure != null) {
                    committed = Map.of();
                }
            });
        }
    }

    private void forget() {
        ready = false;
        assigned = Set.of();
        holds.clear();
        handler.reset();
    }

    @Override
    public boolean owns(String collection) throws IOException {
        return ready
                && assigned.contains(Topic.partitionOf(
                        collection, bus.partitions(group.channels().get(0))));
    }

    @Override
    public boolean isReady() {
        return ready;
    }

    @Override
    public boolean isAlive() {
        return thread.isAlive();
    }

    @Override
    public Optional<ComponentFailure> failure() {
        return isAlive()
                ? failures.failure().or(handler::failure)
                : Optional.of(new ComponentFailure(
                        ComponentFailure.Kind.PIPELINE, bus.id(group) + " has stopped: " + stoppedBecause));
    }

    @Override
    public void close() {
        stop.countDown();
        KafkaConsumer<String, byte[]> consumer = polling;
        if (consumer == null) {
            thread.interrupt();
        } else {
            consumer.wakeup();
        }
        Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(5));
        handler.close();
    }
}
