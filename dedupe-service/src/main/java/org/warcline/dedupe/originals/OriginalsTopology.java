package org.warcline.dedupe.originals;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.QuickReader;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.table.Original;
import org.warcline.events.Channel;
import org.warcline.events.Topic;
import org.warcline.events.event.Event;
import org.warcline.events.event.HolderEvent;
import org.warcline.events.event.RecordEvent;
import org.warcline.events.event.Verdict;

/**
 * Runs the {@link OriginalSelector} in Kafka Streams. It keeps the original of each payload in a state store, and
 * sends each decision, as a {@link Verdict}, to the writer of its submission.
 */
public record OriginalsTopology(OriginalSelector selector) {
    private static final String STORE = "holders";

    public Topology build(String prefix) {
        Topology topology = new Topology();
        // Of two waiting events, Kafka Streams takes the older.
        // What the archive says must come first, so it gets time 0.
        topology.addSource((event, partitionTime) -> 0, "holders", Channel.HOLDERS.topic(prefix));
        topology.addSource("records", Channel.RECORDS.topic(prefix));
        topology.addProcessor("seed", SeedProcessor::new, "holders");
        topology.addProcessor("elect", () -> new SelectProcessor(selector), "records");
        topology.addStateStore(
                Stores.keyValueStoreBuilder(
                        Stores.persistentKeyValueStore(STORE), Serdes.ByteArray(), Serdes.ByteArray()),
                "seed",
                "elect");
        topology.addSink(
                "verdicts", Channel.VERDICTS.topic(prefix), new StringSerializer(), new ByteArraySerializer(), "elect");
        return topology;
    }

    /** Keys are the SHA-256 of an event's key; values are a version byte and the original as JSON. */
    private record OriginalStore(KeyValueStore<byte[], byte[]> store) {
        private static final QuickReader<Original> ORIGINAL = QuickReader.of(Original.class);

        static byte[] key(Event event) {
            return Hashing.sha256().hashBytes(event.key().getBytes(UTF_8)).asBytes();
        }

        @Nullable
        Original get(byte[] key) {
            byte[] value = store.get(key);
            if (value != null && value[0] > Versioned.VERSION) {
                throw new NewerFormatException(value[0]);
            }
            try {
                return value == null ? null : ORIGINAL.read(value, 1, value.length - 1);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void put(byte[] key, Original original) {
            byte[] json = Json.compact(original);
            store.put(
                    key,
                    ByteBuffer.allocate(1 + json.length)
                            .put((byte) Versioned.VERSION)
                            .put(json)
                            .array());
        }
    }

    private static final class SeedProcessor extends ContextualProcessor<byte[], byte[], Void, Void> {
        @Override
        public void process(Record<byte[], byte[]> received) {
            HolderEvent event = Topic.HOLDERS.decode(received.value());
            if (event == null) {
                return;
            }
            OriginalStore originals = new OriginalStore(context().getStateStore(STORE));
            if (!event.erased()) {
                originals.put(OriginalStore.key(event), event.holder());
            } else if (event.holder().equals(originals.get(OriginalStore.key(event)))) {
                originals.store.delete(OriginalStore.key(event));
            }
        }
    }

    private static final class SelectProcessor implements Processor<byte[], byte[], String, byte[]> {
        private final OriginalSelector selector;

        @SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
        private ProcessorContext<String, byte[]> context;

        @SuppressWarnings("NullAway.Init")
        private OriginalStore originals;

        SelectProcessor(OriginalSelector selector) {
            this.selector = selector;
        }

        @Override
        public void init(ProcessorContext<String, byte[]> given) {
            context = given;
            originals = new OriginalStore(given.getStateStore(STORE));
        }

        @Override
        public void process(Record<byte[], byte[]> received) {
            RecordEvent record = received.key() == null || RecordEvent.mayNeedVerdict(new String(received.key(), UTF_8))
                    ? Topic.RECORDS.decode(received.value())
                    : null;
            if (record == null || record.settlesFrom() == null) {
                return;
            }
            Original original = null;
            if (record.candidate() != null
                    && selector.deduplicates(record.candidate().size())) {
                byte[] key = OriginalStore.key(record);
                OriginalSelector.Outcome outcome = selector.decide(record, originals.get(key));
                if (outcome instanceof OriginalSelector.BecomesOriginal chosen) {
                    originals.put(key, chosen.original());
                } else if (outcome instanceof OriginalSelector.BecomesRevisit revisit) {
                    original = revisit.original();
                }
            }
            Verdict verdict = new Verdict(
                    record.collection(),
                    record.submission(),
                    record.ordinal(),
                    record.settlesFrom(),
                    record.records(),
                    record.barred(),
                    original);
            context.forward(new Record<>(verdict.key(), Topic.VERDICTS.encode(verdict), received.timestamp()));
        }
    }
}
