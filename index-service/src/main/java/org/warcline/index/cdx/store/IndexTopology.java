package org.warcline.index.cdx.store;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.ObjIntConsumer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueIterator;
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

    private static final Duration MIGRATION_PAUSE = Duration.ofMillis(500);

    private IndexTopology() {}

    /**
     * @param onRebuild is told of the collection and the partition whenever a rebuild begins in a shard
     * @param allReadBinary whether every process of the cluster can read the binary layout
     */
    public static Topology build(String prefix, ObjIntConsumer<String> onRebuild, BooleanSupplier allReadBinary) {
        return new Topology()
                .addSource("archived", Channel.ARCHIVED.topic(prefix))
                .addProcessor("index", () -> new CaptureProcessor(onRebuild, allReadBinary), "archived")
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
                        IndexEntry.encode(IndexEntry.JSON, Long.MAX_VALUE, 0, received.value()));
            }
        }
    }

    private record FileGeneration(String collection, String submission, int generation) {}

    @SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
    private static final class CaptureProcessor implements Processor<byte[], byte[], Void, Void> {
        private final ObjIntConsumer<String> onRebuild;
        private final BooleanSupplier allReadBinary;
        private LayoutMigration migration;
        private BinaryLayout binary;
        private @Nullable Cancellable migrating;
        private boolean hasHadEvent;
        private ProcessorContext<Void, Void> context;
        private KeyValueStore<Bytes, byte[]> store;

        /** Records come file by file, so remembering the last one saves nearly every read. */
        private @Nullable FileGeneration lastAccepted;

        CaptureProcessor(ObjIntConsumer<String> onRebuild, BooleanSupplier allReadBinary) {
            this.allReadBinary = allReadBinary;
            this.onRebuild = onRebuild;
        }

        @Override
        public void init(ProcessorContext<Void, Void> given) {
            context = given;
            lastAccepted = null;
            store = given.getStateStore(STORE);
            hasHadEvent = false;
            binary = new BinaryLayout(store);
            migration = new LayoutMigration(store, allReadBinary);
            if (migration.phase() != LayoutMigration.Phase.DONE) {
                migrating = given.schedule(MIGRATION_PAUSE, PunctuationType.WALL_CLOCK_TIME, now -> migrate());
            }
        }

        private void migrate() {
            migration.step();
            if (migration.phase() == LayoutMigration.Phase.DONE && migrating != null) {
                migrating.cancel();
                migrating = null;
            }
        }

        @Override
        public void process(Record<byte[], byte[]> received) {
            // A new shard is binary from its first entry on.
            if (!hasHadEvent) {
                hasHadEvent = true;
                migrate();
            }
            ArchivedEvent event = Topic.ARCHIVED.decode(received.value());
            if (event instanceof StoredRecord record) {
                index(record, received.value());
            } else if (event instanceof ArchivedEvent.RecordErased erased) {
                index(erased.record(), null);
            } else if (event instanceof ArchivedEvent.FileEnd end
                    && acceptGeneration(end.collection(), end.submission(), end.generation())) {
                store.put(IndexKeys.file(end.collection(), end.submission()), entry(end.generation(), new byte[0]));
            } else if (event instanceof ArchivedEvent.FileWithdrawn withdrawn) {
                forget(withdrawn.collection(), withdrawn.submission());
            } else if (event instanceof ArchivedEvent.ReplayStart start) {
                onRebuild.accept(start.collection(), context.taskId().partition());
                saveRebuildProgress(
                        start.collection(), rebuildProgress(start.collection()).start(start.replay(), offset()));
            } else if (event instanceof ArchivedEvent.ReplayEnd end) {
                saveRebuildProgress(
                        end.collection(), rebuildProgress(end.collection()).end(end.replay()));
            }
        }

        private void forget(String collection, String submission) {
            lastAccepted = null;
            store.delete(IndexKeys.file(collection, submission));
            store.delete(IndexKeys.generation(collection, submission));
            String derived = IndexKeys.derived(collection, submission);
            try (KeyValueIterator<Bytes, byte[]> entries =
                    store.range(IndexKeys.of(derived), IndexKeys.after(derived))) {
                entries.forEachRemaining(entry -> store.put(entry.key, null));
            }
        }

        /** With no event to store, it deletes the same entries. */
        private void index(StoredRecord record, byte @Nullable [] json) {
            Capture capture = record.capture();
            String standaloneUrl = record.standalone() == null ? null : record.url();
            if ((capture == null && record.segment() == null && standaloneUrl == null)
                    || !(acceptGeneration(record.collection(), record.submission(), record.generation())
                            || json == null)) {
                return;
            }
            if (capture != null && !migration.isBinary()) {
                new JsonLayout(store).write(record, offset(), json);
            }
            if (capture != null && migration.phase() != LayoutMigration.Phase.WAITING) {
                if (json == null) {
                    binary.delete(record);
                } else {
                    binary.put(record, offset());
                }
            }
            if (standaloneUrl != null) {
                store.put(
                        IndexKeys.standalone(record, standaloneUrl),
                        json == null ? null : entry(record.generation(), json));
            }
            if (record.segment() != null) {
                store.put(
                        IndexKeys.segment(record, record.segment()),
                        json == null ? null : entry(record.generation(), json));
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
            store.put(key, entry(generation, new byte[0]));
            lastAccepted = asked;
            return true;
        }

        private RebuildProgress rebuildProgress(String collection) {
            return RebuildProgress.of(store.get(progressKey(collection)));
        }

        private void saveRebuildProgress(String collection, RebuildProgress rebuilds) {
            lastAccepted = null;
            store.put(progressKey(collection), entry(0, Json.compact(rebuilds)));
        }

        private byte[] entry(int generation, byte[] body) {
            return IndexEntry.encode(
                    migration.isBinary() ? IndexEntry.BINARY : IndexEntry.JSON, offset(), generation, body);
        }

        private Bytes progressKey(String collection) {
            return migration.isBinary() && collection.equals(ArchivedEvent.ALL_COLLECTIONS)
                    ? IndexKeys.filledMark()
                    : IndexKeys.rebuildProgress(collection);
        }

        private long offset() {
            return context.recordMetadata().orElseThrow().offset();
        }
    }
}
