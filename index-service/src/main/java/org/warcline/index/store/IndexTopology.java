package org.warcline.index.store;

import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.warcline.archive.json.Json;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;

/** Files the events of warcline.archived in the index store. They come keyed by URL key, so there is no repartition. */
public final class IndexTopology {
    public static final String STORE = "cdx";

    private IndexTopology() {}

    public static Topology build() {
        return new Topology()
                .addSource("archived", Topic.ARCHIVED.name())
                .addProcessor("index", Indexing::new, "archived")
                .addStateStore(
                        Stores.keyValueStoreBuilder(
                                Stores.persistentKeyValueStore(STORE), Serdes.Bytes(), Serdes.ByteArray()),
                        "index");
    }

    @SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
    private static final class Indexing implements Processor<byte[], byte[], Void, Void> {
        private ProcessorContext<Void, Void> context;
        private KeyValueStore<Bytes, byte[]> store;

        @Override
        public void init(ProcessorContext<Void, Void> given) {
            context = given;
            store = given.getStateStore(STORE);
        }

        @Override
        public void process(Record<byte[], byte[]> received) {
            ArchivedEvent event = Topic.ARCHIVED.decode(received.value());
            if (event instanceof StoredRecord record) {
                index(record, received.value());
            } else if (event instanceof ArchivedEvent.FileEnd end) {
                putUnlessSuperseded(
                        end.collection(), Keys.file(end.collection(), end.submission()), end.generation(), new byte[0]);
            } else if (event instanceof ArchivedEvent.ReplayStart start) {
                putReplays(
                        start.collection(),
                        Replays.read(store, start.collection()).start(start.replay(), offset()));
            } else if (event instanceof ArchivedEvent.ReplayEnd end) {
                putReplays(
                        end.collection(), Replays.read(store, end.collection()).end(end.replay()));
            }
        }

        private void index(StoredRecord record, byte[] json) {
            Capture capture = record.capture();
            if (capture != null) {
                Bytes key = Keys.capture(record, capture);
                putUnlessSuperseded(record.collection(), key, record.generation(), json);
                if (capture.digest() != null && !record.type().equals("revisit")) {
                    store.put(
                            Keys.digest(record, capture.digest(), capture.timestamp()),
                            Entry.encode(offset(), 0, key.get()));
                }
            }
            if (record.segment() != null) {
                putUnlessSuperseded(
                        record.collection(), Keys.segment(record, record.segment()), record.generation(), json);
            }
        }

        /** A slow writer may announce a generation after its successor. During a replay, the archive's word counts. */
        private void putUnlessSuperseded(String collection, Bytes key, int generation, byte[] body) {
            Entry present = Entry.of(store.get(key));
            if (present == null
                    || present.generation() <= generation
                    || present.offset() < Replays.read(store, collection).startedAt()) {
                store.put(key, Entry.encode(offset(), generation, body));
            }
        }

        private void putReplays(String collection, Replays replays) {
            store.put(Keys.replays(collection), Entry.encode(offset(), 0, Json.compact(replays)));
        }

        private long offset() {
            return context.recordMetadata().orElseThrow().offset();
        }
    }
}
