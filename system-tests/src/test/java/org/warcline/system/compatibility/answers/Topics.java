package org.warcline.system.compatibility.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Futures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.warc.fixture.Octs;

/** Kafka, as any other client of a deployment sees it. */
record Topics(String address) {
    /** Where a member lies in a file depends on the compressor. */
    private static final Set<String> VARY = Set.of("offset", "length");

    void publish(String topic, String key, String value) {
        try (KafkaProducer<String, byte[]> producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", address), new StringSerializer(), new ByteArraySerializer())) {
            Futures.getUnchecked(producer.send(new ProducerRecord<>(topic, key, Octs.bytes(value))));
        }
    }

    /** The consumer groups, and each topic with its settings and all its events so far. */
    JsonNode describe(Masks masks) throws IOException {
        ObjectNode described = Pin.JSON.createObjectNode();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", address))) {
            described.set(
                    "groups",
                    Subset.atLeast(admin.listGroups().all().get().stream()
                            .map(GroupListing::groupId)
                            .sorted()
                            .toList()));
            for (String topic : new TreeSet<>(admin.listTopics().names().get())) {
                // A changelog is a service's private state.
                if (!topic.endsWith("-changelog")) {
                    ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
                    Config config =
                            admin.describeConfigs(List.of(resource)).all().get().get(resource);
                    ObjectNode entry = described.putObject(topic);
                    Stream.of("cleanup.policy", "retention.ms", "max.message.bytes")
                            .forEach(name -> entry.put(name, config.get(name).value()));
                    read(topic, masks, entry);
                }
            }
        } catch (InterruptedException | ExecutionException e) {
            throw new IOException(e);
        }
        return described;
    }

    private void read(String topic, Masks masks, ObjectNode entry) throws IOException {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                address,
                "auto.offset.reset",
                "earliest",
                "isolation.level",
                "read_committed",
                "fetch.max.wait.ms",
                10);
        List<JsonNode> events = new ArrayList<>();
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            entry.put("partitions", partitions.size());
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                for (ConsumerRecord<String, String> message : consumer.poll(Duration.ofMillis(50))) {
                    events.add(masks.apply(event(message), VARY, Set.of()));
                }
            }
        }
        entry.set("events", Subset.atLeast(events));
    }

    private static JsonNode event(ConsumerRecord<String, String> message) throws IOException {
        ObjectNode event = Pin.JSON.createObjectNode().put("key", message.key());
        if (message.headers().iterator().hasNext()) {
            event.set(
                    "headers",
                    Subset.atLeast(Streams.stream(message.headers())
                            .map(Header::key)
                            .sorted()
                            .toList()));
        }
        if (message.value() != null && message.value().startsWith("{")) {
            event.set("value", Pin.JSON.readTree(message.value()));
        }
        return event;
    }
}
