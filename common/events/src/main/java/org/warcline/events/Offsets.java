package org.warcline.events;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** How far the topics and their readers have come. */
public record Offsets(Bus bus) {
    /** For each partition of a group's topics, the first offset that it has yet to finish, and the end. */
    public record Progress(Map<TopicPartition, Long> done, Map<TopicPartition, Long> ends) {
        /** How many offsets the group has yet to finish. */
        public long lag() {
            return before(ends);
        }

        /** How many of those came before the ends of another time. */
        public long before(Map<TopicPartition, Long> earlierEnds) {
            return earlierEnds.entrySet().stream()
                    .mapToLong(end -> Math.max(0, end.getValue() - done.getOrDefault(end.getKey(), 0L)))
                    .sum();
        }
    }

    public boolean isEmpty(Channel channel) throws IOException {
        return offsets(List.of(channel), OffsetSpec.latest()).values().stream().allMatch(end -> end == 0);
    }

    /** Whether any process is reading for a group. One that has died counts until its session has timed out. */
    public boolean hasMembers(Group group) throws IOException {
        try {
            return bus
                    .await(bus.admin()
                            .describeConsumerGroups(List.of(bus.id(group)))
                            .all())
                    .values()
                    .stream()
                    .anyMatch(description -> !description.members().isEmpty());
        } catch (IOException e) {
            if (e.getCause() instanceof GroupIdNotFoundException) {
                return false;
            }
            throw e;
        }
    }

    public Progress of(Group group) throws IOException {
        Map<TopicPartition, Long> done = offsets(group.channels(), OffsetSpec.earliest());
        committed(group).forEach((partition, offset) -> done.merge(partition, offset, Math::max));
        return new Progress(done, offsets(group.channels(), OffsetSpec.latest()));
    }

    /** Deletes the messages of a topic that are older than a time, as far as all of our groups have finished them. */
    public void trim(Channel channel, Instant before) throws IOException {
        Map<TopicPartition, Long> upTo = offsets(List.of(channel), OffsetSpec.forTimestamp(before.toEpochMilli()));
        upTo.replaceAll((partition, firstNewer) -> firstNewer < 0 ? Long.MAX_VALUE : firstNewer);
        for (Group group : Group.values()) {
            if (group.channels().contains(channel)) {
                Map<TopicPartition, Long> committed = committed(group);
                upTo.replaceAll((partition, offset) -> Math.min(offset, committed.getOrDefault(partition, 0L)));
            }
        }
        bus.await(bus.admin()
                .deleteRecords(Maps.transformValues(upTo, RecordsToDelete::beforeOffset))
                .all());
    }

    private Map<TopicPartition, Long> committed(Group group) throws IOException {
        Map<TopicPartition, OffsetAndMetadata> committed =
                bus.await(bus.admin().listConsumerGroupOffsets(bus.id(group)).partitionsToOffsetAndMetadata());
        return Maps.transformValues(Maps.filterValues(committed, Objects::nonNull), OffsetAndMetadata::offset);
    }

    private Map<TopicPartition, Long> offsets(List<Channel> channels, OffsetSpec which) throws IOException {
        Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
        for (Channel channel : channels) {
            for (int partition = 0; partition < bus.partitions(channel); partition++) {
                asked.put(new TopicPartition(bus.topic(channel), partition), which);
            }
        }
        Map<TopicPartition, Long> offsets = new HashMap<>();
        bus.await(bus.admin()
                        .listOffsets(asked, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                        .all())
                .forEach((partition, found) -> offsets.put(partition, found.offset()));
        return offsets;
    }
}
