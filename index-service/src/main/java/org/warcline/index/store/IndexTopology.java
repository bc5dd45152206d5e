package org.warcline.index.store;

import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;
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

    private record Admitted(String collection, String submission, int generation) {}

    @SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
    private static final class Indexing implements Processor<byte[], byte[], Void, Void> {
        private ProcessorContext<Void, Void> context;
        private KeyValueStore<Bytes, byte[]> store;

        /** Records come file by file, so remembering the last one saves nearly every read. */
        private @Nullable Admitted admitted;

        @Override
        public void init(ProcessorContext<Void, Void> given) {
            context = given;
            admitted = null;
            store = given.getStateStore(STORE);
        }

        @Override
        public void process(Record<byte[], byte[]> received) {
            ArchivedEvent event = Topic.ARCHIVED.decode(received.value());
            if (event instanceof StoredRecord record) {
                index(record, received.value());
            } else if (event instanceof ArchivedEvent.FileEnd end
                    && admit(end.collection(), end.submission(), end.generation())) {
                store.put(
                        Keys.file(end.collection(), end.submission()),
                        Entry.encode(offset(), end.generation(), new byte[0]));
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
            if ((capture == null && record.segment() == null)
                    || !admit(record.collection(), record.submission(), record.generation())) {
                return;
            }
            byte[] entry = Entry.encode(offset(), record.generation(), json);
            if (capture != null) {
                Bytes key = Keys.capture(record, capture);
                store.put(key, entry);
                if (capture.digest() != null && !record.type().equals("revisit")) {
                    store.put(
                            Keys.digest(record, capture.digest(), capture.timestamp()),
                            Entry.encode(offset(), 0, key.get()));
                }
            }
            if (record.segment() != null) {
                store.put(Keys.segment(record, record.segment()), entry);
            }
        }

        /** A slow writer may announce a generation after its successor. During a replay, the archive's word counts. */
        private boolean admit(String collection, String submission, int generation) {
            Admitted asked = new Admitted(collection, submission, generation);
            if (asked.equals(admitted)) {
                return true;
            }
            Bytes key = Keys.generation(collection, submission);
            Entry latest = Entry.of(store.get(key));
            if (latest != null
                    && latest.generation() > generation
                    && latest.offset() >= Replays.read(store, collection).startedAt()) {
                return false;
            }
            store.put(key, Entry.encode(offset(), generation, new byte[0]));
            admitted = asked;
            return true;
        }

        private void putReplays(String collection, Replays replays) {
            admitted = null;
            store.put(Keys.replays(collection), Entry.encode(offset(), 0, Json.compact(replays)));
        }

        private long offset() {
            return context.recordMetadata().orElseThrow().offset();
        }
    }
}
