package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.events.Topic;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.shard.CollectionShard;
import org.warcline.index.cdx.store.IndexEntry;
import org.warcline.index.cdx.store.IndexKeys;

/** Finds the conversion and metadata records that were derived from an original. */
public final class DerivedRecordIndex {
    private static final Comparator<DerivedRecord> AS_STORED = Comparator.comparingInt(
                    (DerivedRecord record) -> record.file().length())
            .thenComparing(DerivedRecord::file)
            .thenComparingLong(DerivedRecord::offset);

    private final Holdings holdings;
    private final CollectionShards shards;
    private final Takedowns takedowns;

    DerivedRecordIndex(Holdings holdings, CollectionShards shards, Takedowns takedowns) {
        this.holdings = holdings;
        this.shards = shards;
        this.takedowns = takedowns;
    }

    /** The records that were derived from one full record, in the order in which they were stored. */
    public List<DerivedRecord> of(String submission, long ordinal) throws IOException {
        String prefix = IndexKeys.derived(holdings.name(), submission, ordinal);
        CollectionShard shard = shards.forKey(DerivedRecord.keyOf(holdings.name(), submission));
        Iterator<KeyValue<Bytes, IndexEntry>> entries = shard.scan(prefix, prefix, false);
        Map<String, Boolean> listed = new HashMap<>();
        List<DerivedRecord> found = new ArrayList<>();
        while (entries.hasNext()) {
            DerivedRecord record =
                    requireNonNull(Topic.DERIVED.decode(entries.next().value.body()));
            if (!listed.containsKey(record.file())) {
                listed.put(
                        record.file(),
                        !mayHaveLostFiles(shard, submission)
                                || holdings.store().exists(record.path())
                                || isLost(record));
            }
            if (listed.getOrDefault(record.file(), false)) {
                found.add(record);
            }
        }
        new IndexGaps(holdings).requireNone(IndexGaps.DERIVED, submission);
        found.sort(AS_STORED);
        return current(found);
    }

    /** From the last file on that supersedes the others. */
    private static List<DerivedRecord> current(List<DerivedRecord> all) {
        return Lists.reverse(all).stream()
                .filter(DerivedRecord::supersedes)
                .findFirst()
                .map(latest -> all.stream()
                        .dropWhile(record -> !record.file().equals(latest.file()))
                        .toList())
                .orElse(all);
    }

    /**
     * Only an erasure removes derived files, and it writes the submission's archive copy again first. But these entries
     * also outlast a rebuild, whose start and end come on another topic, and which may follow the return to a backup.
     */
    private boolean mayHaveLostFiles(CollectionShard shard, String submission) {
        IndexEntry copy = shard.get(IndexKeys.file(holdings.name(), submission));
        return copy == null
                || copy.generation() > 1
                || !takedowns.erasing().isEmpty()
                || !shard.rebuilds().ended().isEmpty();
    }

    /** A record in a lost file stays listed, so that whoever reads it gets the error, and not a shorter answer. */
    private boolean isLost(DerivedRecord record) throws IOException {
        Receipt receipt = holdings.receipts().receipt(record.submission()).orElse(null);
        return receipt != null
                && takedowns.erasing().isEmpty()
                && new SubmissionFiles(holdings, receipt)
                        .measured().stream().anyMatch(file -> file.path().equals(record.path()));
    }
}
