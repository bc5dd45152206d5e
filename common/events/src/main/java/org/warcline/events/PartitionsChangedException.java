package org.warcline.events;

import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;

/** The topics do not have the partitions that the state was made with. Going on would lose lines of the index. */
public final class PartitionsChangedException extends IOException {
    private static final long serialVersionUID = 1L;

    private PartitionsChangedException(String what, String prefix) {
        super(
                ("%s. Keys are placed by that number, so it cannot change under existing state. Go back to the old number, or stop all services, delete every topic that begins with \"%s.\" and start them again:"
                                + " all state is then made again from the archive. With the embedded broker, rebuild does that.")
                        .formatted(what, prefix));
    }

    /** @param found the partitions of each topic that must agree with the others */
    static void check(Cluster cluster, SortedMap<String, Integer> found) throws PartitionsChangedException {
        int fewest = found.values().stream().min(Integer::compare).orElse(0);
        for (Map.Entry<String, Integer> topic : found.entrySet()) {
            if (topic.getValue() != fewest) {
                throw new PartitionsChangedException(
                        "The topic %s has %s partitions, and others have %s"
                                .formatted(topic.getKey(), topic.getValue(), fewest),
                        cluster.prefix());
            }
        }
        if (cluster.partitions() != null && !found.isEmpty() && cluster.partitions() != fewest) {
            throw new PartitionsChangedException(
                    "kafka.partitions is %s, and the topics have %s".formatted(cluster.partitions(), fewest),
                    cluster.prefix());
        }
    }
}
