package org.warcline.index.store;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StoredRecord;

/** The index of one collection, across all shards. Results come lazily, by URL key and then by time. */
public final class CdxIndex {
    private final Holdings holdings;
    private final List<Shard> shards = new ArrayList<>();

    /** @throws IndexUnavailableException if a shard has yet to be filled from the archive */
    public CdxIndex(Holdings holdings, Shards stores) throws IOException {
        this.holdings = holdings;
        for (ReadOnlyKeyValueStore<Bytes, byte[]> store : stores.all()) {
            Replays replays = Replays.read(store, holdings.name());
            if (replays.ended().isEmpty() && store.get(Keys.replays(ArchivedEvent.ALL_COLLECTIONS)) == null) {
                throw new IndexUnavailableException("dedupe-service has yet to fill it from the archive");
            }
            shards.add(new Shard(store, replays));
        }
    }

    public Holdings holdings() {
        return holdings;
    }

    /** The captures with a URL key whose timestamps begin with some digits, or with none. */
    public Iterator<StoredRecord> exact(String urlKey, String timestamp) {
        String fitted = StoredRecord.fit(urlKey);
        Shard shard = shards.get(Topic.partitionOf(StoredRecord.keyOf(holdings.name(), fitted), shards.size()));
        return records(shard.scan(Keys.captures(holdings.name()) + fitted + " " + timestamp));
    }

    public Iterator<StoredRecord> prefix(String urlKeyStart) {
        String held = Ascii.truncate(urlKeyStart, StoredRecord.LONGEST_KEY, "");
        return Iterators.filter(
                records(merged(Keys.captures(holdings.name()) + held)),
                record -> requireNonNull(record.capture()).key().startsWith(urlKeyStart));
    }

    /** The earliest full record with this digest column. */
    public Optional<StoredRecord> withDigest(String digest) {
        for (Iterator<KeyValue<Bytes, Entry>> pointers = merged(Keys.digests(holdings.name(), digest));
                pointers.hasNext(); ) {
            Bytes key = Bytes.wrap(pointers.next().value.body());
            for (Shard shard : shards) {
                Entry entry = shard.get(key);
                if (entry != null) {
                    return Optional.of(whole(entry.record()));
                }
            }
        }
        return Optional.empty();
    }

    /** By their numbers. */
    public Iterator<StoredRecord> segments(String origin) {
        return records(merged(Keys.segments(holdings.name(), origin)));
    }

    public boolean hasSeenEndOf(String submission, int generation) {
        return shards.stream()
                .map(shard -> shard.get(Keys.file(holdings.name(), submission)))
                .allMatch(end -> end != null && end.generation() >= generation);
    }

    public List<String> endedReplays() {
        return shards.get(0).replays().ended().stream()
                .filter(replay -> shards.stream()
                        .allMatch(shard -> shard.replays().ended().contains(replay)))
                .toList();
    }

    private Iterator<KeyValue<Bytes, Entry>> merged(String prefix) {
        return Iterators.mergeSorted(
                shards.stream().map(shard -> shard.scan(prefix)).toList(), Comparator.comparing(found -> found.key));
    }

    private Iterator<StoredRecord> records(Iterator<KeyValue<Bytes, Entry>> entries) {
        return Iterators.transform(entries, found -> whole(found.value.record()));
    }

    /** Texts that were too long for an event are read from the record table. */
    private StoredRecord whole(StoredRecord record) {
        if (!record.abridged()) {
            return record;
        }
        try {
            Located located = Located.find(holdings, record.submission(), record.ordinal());
            return StoredRecord.of(holdings.name(), record.submission(), located.copy(), located.row());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
