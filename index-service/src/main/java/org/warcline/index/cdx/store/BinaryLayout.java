package org.warcline.index.cdx.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;

/** Writes and deletes the entries of a capture under its {@link BinaryKeys}. */
final class BinaryLayout {
    /**
     * How the captures of a record's file name their source. That never changes.
     *
     * @param isShared whether the submission's own entry names this file
     * @param needsWholeId whether another submission has that entry
     */
    private record SourceNaming(StoredRecord example, boolean isShared, boolean needsWholeId) {
        boolean isFor(StoredRecord record) {
            return example.collection().equals(record.collection())
                    && example.submission().equals(record.submission())
                    && example.file().equals(record.file())
                    && example.generation() == record.generation();
        }
    }

    private final KeyValueStore<Bytes, byte[]> store;

    /** Records come file by file. */
    private @Nullable SourceNaming last;

    BinaryLayout(KeyValueStore<Bytes, byte[]> store) {
        this.store = store;
    }

    void put(StoredRecord record, long offset) {
        BinaryKeys keys = new BinaryKeys(record.collection());
        Capture capture = requireNonNull(record.capture());
        SourceNaming naming = namingOf(record, keys);
        byte[] identity = BinaryKeys.identity(record.submission(), record.ordinal(), naming.needsWholeId);
        store.put(keys.capture(capture, identity), BinaryCapture.encode(record, offset, !naming.isShared));
        byte[] urlKey = capture.key().getBytes(UTF_8);
        if (record.declared() != null) {
            store.put(declaredPointer(keys, record, identity), urlKey);
        }
        String digest = record.isOurRevisit() ? null : capture.digest();
        if (record.sha256() != null) {
            byte[] payload = BinaryKeys.hash(record.sha256());
            BinaryKeys.Pointer kind =
                    record.isOurRevisit() ? BinaryKeys.Pointer.DUPLICATE : BinaryKeys.Pointer.FULL_RECORD;
            store.put(keys.pointer(kind, payload, capture.timestamp(), identity), urlKey);
            if (digest != null) {
                store.put(keys.payloadOfDigest(BinaryKeys.hash(digest), payload), new byte[0]);
            }
        } else if (digest != null) {
            store.put(
                    keys.pointer(
                            BinaryKeys.Pointer.DIGEST_ONLY, BinaryKeys.hash(digest), capture.timestamp(), identity),
                    urlKey);
        }
    }

    /** The first capture of a submission stores the entry that they share. */
    private SourceNaming namingOf(StoredRecord record, BinaryKeys keys) {
        if (last == null || !last.isFor(record)) {
            byte[] source = BinaryCapture.source(record);
            byte[] shared = store.get(keys.submission(record.submission()));
            if (shared == null) {
                shared = source;
                store.put(keys.submission(record.submission()), source);
            }
            last = new SourceNaming(record, Arrays.equals(shared, source), isOfAnother(shared, record));
        }
        return last;
    }

    /** An earlier erasure may have turned a revisit into a full record, so the pointers of both kinds go. */
    void delete(StoredRecord record) {
        BinaryKeys keys = new BinaryKeys(record.collection());
        Capture capture = requireNonNull(record.capture());
        byte[] shared = store.get(keys.submission(record.submission()));
        if (shared == null) {
            return;
        }
        byte[] identity = BinaryKeys.identity(record.submission(), record.ordinal(), isOfAnother(shared, record));
        Bytes key = keys.capture(capture, identity);
        byte[] value = store.delete(key);
        deletePointers(keys, record, identity);
        if (value != null) {
            // A rebuild may have corrected the digests that the record table has.
            IndexEntry indexed = requireNonNull(IndexEntry.of(BinaryCapture.withSource(key, value, store::get)));
            deletePointers(keys, BinaryCapture.decode(key, indexed), identity);
        }
    }

    private static Bytes declaredPointer(BinaryKeys keys, StoredRecord record, byte[] identity) {
        return keys.pointer(
                BinaryKeys.Pointer.DECLARED,
                BinaryKeys.hash(requireNonNull(record.declared())),
                requireNonNull(record.capture()).timestamp(),
                identity);
    }

    private void deletePointers(BinaryKeys keys, StoredRecord record, byte[] identity) {
        Capture capture = requireNonNull(record.capture());
        if (record.declared() != null) {
            store.delete(declaredPointer(keys, record, identity));
        }
        byte[] digest = capture.digest() == null ? null : BinaryKeys.hash(capture.digest());
        if (digest != null) {
            store.delete(keys.pointer(BinaryKeys.Pointer.DIGEST_ONLY, digest, capture.timestamp(), identity));
        }
        if (record.sha256() != null) {
            byte[] payload = BinaryKeys.hash(record.sha256());
            store.delete(keys.pointer(BinaryKeys.Pointer.DUPLICATE, payload, capture.timestamp(), identity));
            store.delete(keys.pointer(BinaryKeys.Pointer.FULL_RECORD, payload, capture.timestamp(), identity));
            if (digest != null && !hasFullRecord(keys, payload)) {
                store.delete(keys.payloadOfDigest(digest, payload));
            }
        }
    }

    private boolean hasFullRecord(BinaryKeys keys, byte[] payload) {
        try (KeyValueIterator<Bytes, byte[]> left = store.range(
                keys.first(BinaryKeys.Pointer.FULL_RECORD, payload),
                keys.last(BinaryKeys.Pointer.FULL_RECORD, payload))) {
            return left.hasNext();
        }
    }

    private static boolean isOfAnother(byte[] sharedSource, StoredRecord record) {
        return !BinaryCapture.submissionIn(sharedSource).equals(record.submission());
    }
}
