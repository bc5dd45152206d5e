package org.warcline.index.cdx.store;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.warcline.events.event.ArchivedEvent;

/**
 * Takes one shard from the JSON layout of release 0.1.0 to the binary one, in small steps between the events. The shard
 * answers throughout. How far it has come is in the store itself, so it goes on after a kill or at another replica.
 */
final class LayoutMigration {
    enum Phase {
        /** A process of release 0.1.0 may still read the shard. */
        WAITING,
        /** Both layouts are written, and the old one is read. */
        COPYING,
        /** Only the new one is written and read. */
        REMOVING,
        DONE
    }

    private static final int ENTRIES_A_STEP = 4000;

    /** The key at which the copying or the removing goes on. */
    private static final Bytes CURSOR = IndexKeys.of("M");

    private static final String OLD_KINDS = "CDP";

    private final KeyValueStore<Bytes, byte[]> store;
    private final BooleanSupplier mayBegin;
    private Phase phase;

    /** @param mayBegin whether every process can read the binary layout */
    LayoutMigration(KeyValueStore<Bytes, byte[]> store, BooleanSupplier mayBegin) {
        this.store = store;
        this.mayBegin = mayBegin;
        boolean isUnderWay = store.get(CURSOR) != null;
        this.phase = store.get(IndexKeys.binaryMark()) == null
                ? isUnderWay ? Phase.COPYING : Phase.WAITING
                : isUnderWay ? Phase.REMOVING : Phase.DONE;
    }

    Phase phase() {
        return phase;
    }

    boolean isBinary() {
        return phase == Phase.REMOVING || phase == Phase.DONE;
    }

    /** A new or small shard needs only one step. */
    void step() {
        if (phase == Phase.WAITING && mayBegin.getAsBoolean()) {
            store.put(CURSOR, IndexKeys.of("C").get());
            phase = Phase.COPYING;
        }
        if (phase == Phase.COPYING && advance(copierTo(new BinaryLayout(store)))) {
            switchReaders();
        }
        while (phase == Phase.REMOVING && advance(entry -> store.put(entry.key, null))) {
            int next = OLD_KINDS.indexOf(requireNonNull(store.get(CURSOR))[0]) + 1;
            phase = next < OLD_KINDS.length() ? Phase.REMOVING : Phase.DONE;
            store.put(CURSOR, phase == Phase.DONE ? null : new byte[] {(byte) OLD_KINDS.charAt(next)});
        }
    }

    /** Returns whether it has reached the end of the kind of key that the cursor is in. */
    private boolean advance(Consumer<KeyValue<Bytes, byte[]>> action) {
        byte[] cursor = requireNonNull(store.get(CURSOR));
        List<KeyValue<Bytes, byte[]>> entries = read(Bytes.wrap(cursor), ENTRIES_A_STEP + 1);
        entries.stream().limit(ENTRIES_A_STEP).forEach(action);
        if (entries.size() > ENTRIES_A_STEP) {
            store.put(CURSOR, entries.get(ENTRIES_A_STEP).key.get());
        }
        return entries.size() <= ENTRIES_A_STEP;
    }

    private List<KeyValue<Bytes, byte[]>> read(Bytes from, int limit) {
        try (KeyValueIterator<Bytes, byte[]> entries =
                store.range(from, IndexKeys.after(String.valueOf((char) from.get()[0])))) {
            return ImmutableList.copyOf(Iterators.limit(entries, limit));
        }
    }

    private static Consumer<KeyValue<Bytes, byte[]>> copierTo(BinaryLayout layout) {
        return capture -> {
            IndexEntry entry = requireNonNull(IndexEntry.of(capture.value));
            layout.put(entry.record(), entry.offset());
        };
    }

    /** A process of release 0.1.0 would find no capture here. Without these entries as it knows them, it refuses to answer. */
    private void switchReaders() {
        for (KeyValue<Bytes, byte[]> progress : read(IndexKeys.of("R"), Integer.MAX_VALUE)) {
            IndexEntry entry = requireNonNull(IndexEntry.of(progress.value));
            byte[] value = IndexEntry.encode(IndexEntry.BINARY, entry.offset(), 0, entry.body());
            boolean isOfAll = progress.key.equals(IndexKeys.rebuildProgress(ArchivedEvent.ALL_COLLECTIONS));
            if (isOfAll) {
                store.put(IndexKeys.filledMark(), value);
            }
            store.put(progress.key, isOfAll ? null : value);
        }
        store.put(IndexKeys.binaryMark(), new byte[] {IndexEntry.BINARY});
        store.put(CURSOR, IndexKeys.of("C").get());
        phase = Phase.REMOVING;
    }
}
