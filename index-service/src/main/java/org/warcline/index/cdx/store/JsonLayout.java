package org.warcline.index.cdx.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;

/** Writes and deletes the entries of a capture as release 0.1.0 does, for as long as one of its processes may read them. */
record JsonLayout(KeyValueStore<Bytes, byte[]> store) {
    /** With no event to store, it deletes the same entries. */
    void write(StoredRecord record, long offset, byte @Nullable [] json) {
        Capture capture = requireNonNull(record.capture());
        String position = KeyRange.position(record);
        store.put(
                IndexKeys.of(IndexKeys.captures(record.collection()) + position),
                json == null ? null : IndexEntry.encode(IndexEntry.JSON, offset, record.generation(), json));
        byte[] pointer = json == null ? null : IndexEntry.encode(IndexEntry.JSON, offset, 0, position.getBytes(UTF_8));
        if (capture.digest() != null && !record.isOurRevisit()) {
            store.put(IndexKeys.digest(record, capture.digest(), capture.timestamp()), pointer);
        }
        if (record.sha256() != null) {
            store.put(IndexKeys.payload(record, record.sha256(), capture.timestamp()), pointer);
        }
    }
}
