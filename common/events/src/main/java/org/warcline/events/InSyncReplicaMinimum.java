package org.warcline.events;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Has two brokers store each message before it is acknowledged. Kafka's default is one, which the topics of release 0.1.0
 * have, and so do those whose number of replicas the broker chose.
 */
record InSyncReplicaMinimum(Bus bus) {
    private static final Logger LOG = LoggerFactory.getLogger(InSyncReplicaMinimum.class);
    private static final String SETTING = TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG;
    private static final String MINIMUM = "2";

    /** With fewer than three replicas, all writes would stop while one broker is down. */
    private static boolean suits(int replicas) {
        return replicas >= 3;
    }

    /** @param replicas of a topic that is about to be made; null for the broker's default */
    static Map<String, String> settingsFor(@Nullable Integer replicas) {
        return replicas != null && suits(replicas) ? Map.of(SETTING, MINIMUM) : Map.of();
    }

    /** For topics that exist. It does nothing if any of them has too few replicas. */
    void require(Collection<TopicDescription> topics, List<String> changelogs) throws IOException {
        if (topics.stream()
                .anyMatch(topic -> !suits(topic.partitions().get(0).replicas().size()))) {
            return;
        }
        try {
            raise(Stream.concat(topics.stream().map(TopicDescription::name), changelogs.stream())
                    .map(name -> new ConfigResource(ConfigResource.Type.TOPIC, name))
                    .toList());
        } catch (IOException e) {
            if (!(e.getCause() instanceof AuthorizationException)) {
                throw e;
            }
            LOG.warn("Kafka does not let Warcline check or set {} on its topics. See that it is {}.", SETTING, MINIMUM);
        }
    }

    /** What an operator has set on a topic itself stays. */
    private void raise(List<ConfigResource> topics) throws IOException {
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        for (Map.Entry<ConfigResource, Config> topic :
                bus.await(bus.admin().describeConfigs(topics).all()).entrySet()) {
            ConfigEntry present = topic.getValue().get(SETTING);
            if (present.value().equals("1") && present.source() != ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG) {
                changes.put(
                        topic.getKey(),
                        List.of(new AlterConfigOp(new ConfigEntry(SETTING, MINIMUM), AlterConfigOp.OpType.SET)));
            }
        }
        bus.await(bus.admin().incrementalAlterConfigs(changes).all());
    }
}
