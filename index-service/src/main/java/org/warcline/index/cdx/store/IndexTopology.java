package org.warcline.index.cdx.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.ObjIntConsumer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.events.Channel;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;

/**
 * Writes the events of warcline.archived and warcline.derived to the index store. Captures arrive partitioned by URL
 * key, so they need no repartitioning.
 */
public final class IndexTopology {
    public static final String STORE = "cdx";

    private IndexTopology() {}

    public static Topology build(String prefix) {
        return build(prefix, (collection, partition) -> {});
    }

    /** @param onRebuild is told of the collection and the partition whenever a rebuild begins in a shard */
    public static Topology build(String prefix, ObjIntConsumer<String> onRebuild) {
        return new Topology()
                .addSource("archived", Channel.ARCHIVED.topic(prefix))
                .addProcessor("index", () -> new CaptureProcessor(onRebuild), "archived")
                .addSource("derived", Channel.DERIVED.topic(prefix))
                .addProcessor("locate", DerivedProcessor::new, "derived")
                .addStateStore(
                        Stores.keyValueStoreBuilder(
                                CheckedRocksDbStore.supplier(STORE), Serdes.Bytes(), Serdes.ByteArray()),
                        "index",
                        "locate");
    }

    /**
     * Notes where derived records are. They come on another topic, so they get an offset that outlasts any rebuild.
     */
    private static final class DerivedProcessor extends ContextualProcessor<byte[], byte[], Void, Void> {
        @Override
        public void process(Record<byte[], byte[]> received) {
            DerivedRecord record = Topic.DERIVED.decode(received.value());
            if (record != null) {
                KeyValueStore<Bytes, byte[]> store = context().getStateStore(STORE);
                store.put(
                        IndexKeys.of(IndexKeys.derived(record.collection(), record.submission(), record.ordinal())
                                + record.id()),
                        IndexEntry.encode(Long.MAX_VALUE, 0, received.value()));
            }
        }
    }

    private record FileGeneration(String collection, String submission, int generation) {}

    @SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
    private static final class CaptureProcessor implements Processor<byte[], byte[], Void, Void> {
        private final ObjIntConsumer<String> onRebuild;
        private ProcessorContext<Void, Void> context;
        private KeyValueStore<Bytes, byte[]> store;

        /** Records come file by file, so remembering the last one saves nearly every read. */
        private @Nullable FileGeneration lastAccepted;

        CaptureProcessor(ObjIntConsumer<String> onRebuild) {
            this.onRebuild = onRebuild;
        }

        @Override
        public void init(ProcessorContext<Void, Void> given) {
            context = given;
            lastAccepted = null;
            store = given.getStateStore(STORE);
        }

        @Override
        public void process(Record<byte[], byte[]> received) {
            ArchivedEvent event = Topic.ARCHIVED.decode(received.value());
            if (event instanceof StoredRecord record) {
                index(record, received.value());
            } else if (event instanceof ArchivedEvent.RecordErased erased) {
                index(erased.record(), null);
            } else if (event instanceof ArchivedEvent.FileEnd end
                    && acceptGeneration(end.collection(), end.submission(), end.generation())) {
                store.put(
                        IndexKeys.file(end.collection(), end.submission()),
                        IndexEntry.encode(offset(), end.generation(), new byte[0]));
            } else if (event instanceof ArchivedEvent.ReplayStart start) {
                onRebuild.accept(start.collection(), context.taskId().partition());
                saveRebuildProgress(
                        start.collection(), rebuildProgress(start.collection()).start(start.replay(), offset()));
            } else if (event instanceof ArchivedEvent.ReplayEnd end) {
                saveRebuildProgress(
                        end.collection(), rebuildProgress(end.collection()).end(end.replay()));
            }
        }

        /** With no event to store, it deletes the same entries. */
        private void index(StoredRecord record, byte @Nullable [] json) {
            Capture capture = record.capture();
            if ((capture == null && record.segment() == null)
                    || !(acceptGeneration(record.collection(), record.submission(), record.generation())
                            || json == null)) {
                return;
            }
            byte[] entry = json == null ? null : IndexEntry.encode(offset(), record.generation(), json);
            if (capture != null) {
                String position = KeyRange.position(record);
                store.put(IndexKeys.of(IndexKeys.captures(record.collection()) + position), entry);
                byte[] pointer = json == null ? null : IndexEntry.encode(offset(), 0, position.getBytes(UTF_8));
                if (capture.digest() != null && !record.isOurRevisit()) {
                    store.put(IndexKeys.digest(record, capture.digest(), capture.timestamp()), pointer);
                }
                if (record.sha256() != null) {
                    store.put(IndexKeys.payload(record, record.sha256(), capture.timestamp()), pointer);
                }
            }
            if (record.segment() != null) {
                store.put(IndexKeys.segment(record, record.segment()), entry);
            }
        }

        /** A slow writer may announce a generation after its successor. A rebuild may bring an earlier one back. */
        private boolean acceptGeneration(String collection, String submission, int generation) {
            FileGeneration asked = new FileGeneration(collection, submission, generation);
            if (asked.equals(lastAccepted)) {
                return true;
            }
            Bytes key = IndexKeys.generation(collection, submission);
            IndexEntry latest = IndexEntry.of(store.get(key));
            if (latest != null
                    && latest.generation() > generation
                    && latest.offset() >= rebuildProgress(collection).startedAt()) {
                return false;
            }
            store.put(key, IndexEntry.encode(offset(), generation, new byte[0]));
            lastAccepted = asked;
            return true;
        }

        private RebuildProgress rebuildProgress(String collection) {
            return RebuildProgress.of(store.get(IndexKeys.rebuildProgress(collection)));
        }

        private void saveRebuildProgress(String collection, RebuildProgress rebuilds) {
            lastAccepted = null;
            store.put(IndexKeys.rebuildProgress(collection), IndexEntry.encode(offset(), 0, Json.compact(rebuilds)));
        }

        private long offset() {
            return context.recordMetadata().orElseThrow().offset();
        }
    }
}
