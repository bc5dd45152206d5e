package org.warcline.index.cdx.shard;

import com.google.common.base.Suppliers;
import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StoreQueryParameters;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.StreamsMetadata;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.HostInfo;
import org.jspecify.annotations.Nullable;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.FeatureLevel;
import org.warcline.events.Group;
import org.warcline.events.Topic;
import org.warcline.events.run.Component;
import org.warcline.events.run.ComponentFailure;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.StreamsRunner;
import org.warcline.events.run.Workers;
import org.warcline.index.cdx.store.IndexTopology;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.settings.Settings;

/**
 * Runs the Kafka Streams topology in this process, and tells for each shard whether it is open here or at another
 * replica.
 */
public final class IndexReplica implements ShardProvider, Component, Ownership {
    /** The shards of one instance of Kafka Streams. Another takes its place when its state is discarded. */
    private record OpenShards(KafkaStreams streams, Map<Integer, LocalShard> shards) {}

    /** For a shard's store, and a rebuild's progress. Other replicas read that afresh, so with peers it is not kept. */
    private static final Duration REMEMBERED = Duration.ofMillis(20);

    private final Bus bus;
    private final Settings settings;
    private final boolean hasPeers;
    private volatile boolean hasHadState;
    private final CompletableFuture<Integer> port = new CompletableFuture<>();
    private final StreamsRunner indexer;
    private volatile @Nullable OpenShards opened;

    private final AtomicInteger unchecked = new AtomicInteger();
    private final Workers checks = new Workers("check-shard", 1);

    public IndexReplica(Bus bus, Settings settings) {
        this.bus = bus;
        this.settings = settings;
        this.hasPeers = settings.index().replicas() > 1;
        this.indexer = new StreamsRunner(
                bus,
                Group.INDEX,
                IndexTopology.build(
                        bus.config().cluster().prefix(),
                        this::check,
                        Suppliers.memoizeWithExpiration(this::allReadBinary, Duration.ofSeconds(2))::get),
                this::streamsSettings);
    }

    private boolean allReadBinary() {
        try {
            return FeatureLevel.lowest(bus) >= FeatureLevel.BINARY_INDEX;
        } catch (IOException unknown) {
            return false;
        }
    }

    /** A rebuild only writes, so by itself it would leave a damaged file where it is. */
    private void check(String collection, int partition) {
        unchecked.incrementAndGet();
        checkWhenRunning(collection, partition, Duration.ZERO);
    }

    private void checkWhenRunning(String collection, int partition, Duration delay) {
        checks.attemptLater(
                delay,
                "check the index of " + collection,
                0,
                () -> {
                    KafkaStreams streams = indexer.running().orElse(null);
                    if (streams == null) {
                        checkWhenRunning(collection, partition, Duration.ofMillis(200));
                        return;
                    }
                    try {
                        local(streams, partition).readAll(collection);
                    } catch (IndexUnavailableException discardedOrMoved) {
                        // Either way, these files are not read any more.
                    }
                    unchecked.decrementAndGet();
                },
                unchecked::decrementAndGet);
    }

    /** Whether a rebuild is still looking for damage in this replica's shards. */
    public boolean isChecking() {
        return unchecked.get() > 0;
    }

    public boolean hasPeers() {
        return hasPeers;
    }

    /** The others must know where to ask, so the topology waits for this. */
    public void listeningOn(int boundPort) {
        port.complete(boundPort);
    }

    private Map<String, Object> streamsSettings() {
        if (!hasPeers()) {
            return Map.of();
        }
        HostInfo self = self();
        return Map.of(
                StreamsConfig.APPLICATION_SERVER_CONFIG,
                HostAndPort.fromParts(self.host(), self.port()).toString(),
                StreamsConfig.NUM_STANDBY_REPLICAS_CONFIG,
                1,
                StreamsConfig.PROBING_REBALANCE_INTERVAL_MS_CONFIG,
                60_000);
    }

    private HostInfo self() {
        return new HostInfo(settings.advertisedHost(), port.join());
    }

    private KafkaStreams streams() {
        return indexer.running()
                .orElseThrow(() -> new IndexUnavailableException(
                        "it is starting, or its shards are being restored or shared out anew"));
    }

    @Override
    public List<ShardStore> all() throws IOException {
        KafkaStreams streams = streams();
        List<ShardStore> shards = new ArrayList<>();
        for (int partition = 0, count = bus.partitions(Channel.ARCHIVED); partition < count; partition++) {
            HostInfo owner = otherOwner(streams, partition);
            shards.add(
                    owner == null
                            ? local(streams, partition)
                            : new RemoteShard(
                                    owner, partition, settings.tokens().write().text()));
        }
        return shards;
    }

    /** A standby copy is never read, because it may be behind. */
    LocalShard local(int partition) {
        return local(streams(), partition);
    }

    private LocalShard local(KafkaStreams streams, int partition) {
        OpenShards known = opened;
        if (known == null || !known.streams.equals(streams)) {
            known = new OpenShards(streams, new ConcurrentHashMap<>());
            opened = known;
        }
        try {
            return known.shards.computeIfAbsent(
                    partition,
                    any -> new LocalShard(
                            streams.store(StoreQueryParameters.fromNameAndType(
                                            IndexTopology.STORE,
                                            hasPeers ? CachedStoreLookup.USUAL : new CachedStoreLookup(REMEMBERED))
                                    .withPartition(partition)),
                            cause -> indexer.discard(streams, cause),
                            hasPeers ? Duration.ZERO : REMEMBERED));
        } catch (InvalidStateStoreException | IllegalStateException notHere) {
            throw LocalShard.notOpenHere();
        }
    }

    /** Null if the shard is this replica's own. */
    private @Nullable HostInfo otherOwner(KafkaStreams streams, int partition) {
        if (!hasPeers()) {
            return null;
        }
        HostInfo owner = streams.metadataForAllStreamsClients().stream()
                .filter(replica ->
                        replica.topicPartitions().contains(new TopicPartition(bus.topic(Channel.ARCHIVED), partition)))
                .map(StreamsMetadata::hostInfo)
                .findAny()
                .orElseThrow(() -> new IndexUnavailableException("no replica has the shard " + partition + " open"));
        return owner.equals(self()) ? null : owner;
    }

    @Override
    public boolean owns(String collection) throws IOException {
        KafkaStreams streams = indexer.running().orElse(null);
        return streams != null
                && otherOwner(streams, Topic.partitionOf(collection, bus.partitions(Channel.ARCHIVED))) == null;
    }

    /**
     * Once it has had all shards, it stays ready. While they are shared out anew, no replica could do better, and all
     * other routes still work.
     */
    @Override
    public boolean isReady() {
        try {
            hasHadState = hasHadState || all().stream().allMatch(ShardStore::isFilled);
            return hasHadState;
        } catch (IOException | IndexUnavailableException notYet) {
            return false;
        }
    }

    @Override
    public boolean isAlive() {
        return indexer.isAlive();
    }

    @Override
    public Optional<ComponentFailure> failure() {
        return indexer.failure();
    }

    @Override
    public void close() {
        port.cancel(false);
        checks.close();
        indexer.close();
    }
}
