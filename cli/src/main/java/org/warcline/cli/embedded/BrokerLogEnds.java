package org.warcline.cli.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/**
 * How far each of the broker's logs went, by the note that Kafka makes every few seconds and when it stops. Kafka cuts a
 * log short at a damaged message, and begins a missing one anew, with no more than a line in its own log.
 */
record BrokerLogEnds(Map<TopicPartition, Long> ends) {
    /** Must be called before the broker starts, which writes the note again. */
    static BrokerLogEnds read(Path folder) throws IOException {
        Path note = folder.resolve("replication-offset-checkpoint");
        Map<TopicPartition, Long> ends = new HashMap<>();
        if (Files.exists(note)) {
            for (String line : Files.readAllLines(note, ISO_8859_1)) {
                String[] fields = line.split(" ");
                if (line.matches("\\S+ \\d{1,9} \\d{1,18}")) {
                    ends.put(new TopicPartition(fields[0], Integer.parseInt(fields[1])), Long.parseLong(fields[2]));
                }
            }
        }
        return new BrokerLogEnds(ends);
    }

    /** Throws if the running broker has less. */
    void require(String address) throws IOException, InterruptedException, ExecutionException {
        if (ends.isEmpty()) {
            return;
        }
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", address, "retry.backoff.ms", 20))) {
            Set<String> topics = admin.listTopics(new ListTopicsOptions().listInternal(true))
                    .names()
                    .get();
            Map<TopicPartition, ListOffsetsResultInfo> found = admin.listOffsets(Maps.transformValues(
                            Maps.filterKeys(ends, log -> topics.contains(log.topic())), end -> OffsetSpec.latest()))
                    .all()
                    .get();
            for (Map.Entry<TopicPartition, Long> end : ends.entrySet()) {
                ListOffsetsResultInfo now = found.get(end.getKey());
                if (now == null || now.offset() < end.getValue()) {
                    throw new IOException(
                            "its log %s has lost messages before offset %d".formatted(end.getKey(), end.getValue()));
                }
            }
        }
    }
}
