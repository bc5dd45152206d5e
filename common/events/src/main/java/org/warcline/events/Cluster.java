package org.warcline.events;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Kafka cluster, and Warcline's place in it.
 *
 * @param client what every client is given: the servers, and TLS and SASL
 * @param prefix of every topic and group
 * @param partitions null for those that the topics have, or else the default
 * @param replicas of each partition; null for the broker's default
 */
public record Cluster(
        Map<String, String> client,
        String prefix,
        @Nullable Integer partitions,
        @Nullable Integer replicas) {
    static final int USUAL_PARTITIONS = 2;

    public static Cluster at(String bootstrapServers) {
        return new Cluster(Map.of("bootstrap.servers", bootstrapServers), Channel.USUAL_PREFIX, null, null);
    }

    /** Without the client's settings, which may hold a password. */
    @Override
    public String toString() {
        return String.valueOf(client.get("bootstrap.servers"));
    }

    /** What every topic gets, so that an acknowledged message outlasts a broker. */
    public Map<String, String> durability() {
        return InSyncReplicaMinimum.settingsFor(replicas);
    }
}
