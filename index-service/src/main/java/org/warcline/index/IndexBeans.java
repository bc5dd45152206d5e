package org.warcline.index;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StoreQueryParameters;
import org.apache.kafka.streams.state.QueryableStoreTypes;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.Topic;
import org.warcline.events.run.StreamsRunner;
import org.warcline.index.store.IndexTopology;
import org.warcline.index.store.IndexUnavailableException;
import org.warcline.index.store.Shards;

/** Starts the topology, and lets the routes read its store. */
@Factory
final class IndexBeans {
    @Context
    StreamsRunner indexer(Bus bus) {
        return new StreamsRunner(bus, Group.INDEX, IndexTopology.build(), () -> {});
    }

    @Singleton
    Shards shards(StreamsRunner indexer, Bus bus) {
        return () -> {
            KafkaStreams streams = indexer.running().orElseThrow(() -> new IndexUnavailableException("it is starting"));
            List<ReadOnlyKeyValueStore<org.apache.kafka.common.utils.Bytes, byte[]>> shards = new ArrayList<>();
            for (int partition = 0; partition < bus.partitions(Topic.ARCHIVED); partition++) {
                shards.add(streams.store(StoreQueryParameters.fromNameAndType(
                                IndexTopology.STORE,
                                QueryableStoreTypes.<org.apache.kafka.common.utils.Bytes, byte[]>keyValueStore())
                        .withPartition(partition)));
            }
            return shards;
        };
    }
}
