package org.warcline.index.cdx.live;

import com.google.common.base.Preconditions;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.archive.live.LiveTable;
import org.warcline.archive.live.LiveTables;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.Row;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.finding.Span;

/** The live captures of one collection at one moment. */
public record LiveView(List<Table> tables, Source source) {
    public static final LiveView NONE = new LiveView(List.of(), (record, out) -> {
        throw new NoSuchFileException(record.file());
    });

    private static final Pattern FILE_NAME =
            Pattern.compile("live-([0-9a-f]{64})-(\\d{1,18})-([0-9a-f]{8})\\.warc\\.gz");

    /** Writes a capture's record as a gzip member. */
    public interface Source {
        void feed(StoredRecord record, Sink out) throws IOException;
    }

    /** @param since the last log entry when its file was first followed */
    public record Entry(StoredRecord record, long since) {}

    /** @param byPosition as {@link KeyRange#position} gives it */
    public record Table(LiveTables.Name name, NavigableMap<String, Entry> byPosition) {
        /** Each record is a file of its own, so that no range of a crawler's file is ever served. Its name has its checksum, because a crawler may write another record at the same offset. */
        public static Table of(String collection, LiveTables.Name name, LiveTable stored) {
            NavigableMap<String, Entry> byPosition = new TreeMap<>();
            for (LiveTable.Entry entry : stored.captures()) {
                long offset = entry.place().offset();
                long length = entry.place().memberLength();
                StoredFile file = new StoredFile(
                        "live-%s-%d-%s.warc.gz"
                                .formatted(name.file(), offset, entry.place().checksum()),
                        length,
                        "");
                Row row = new Row(
                        offset,
                        0,
                        length,
                        "",
                        new Span(null, offset, length, null),
                        null,
                        null,
                        entry.facts(),
                        false,
                        true,
                        null,
                        null,
                        null);
                StoredRecord record =
                        StoredRecord.of(collection, name.file(), new Archived(0, "", file, file, 1, 1, 0, 0), row);
                byPosition.put(KeyRange.position(record), new Entry(record, stored.since()));
            }
            return new Table(name, byPosition);
        }
    }

    public boolean isEmpty() {
        return tables.isEmpty();
    }

    /** By URL key and then by time. */
    public Iterator<Entry> in(KeyRange range, boolean reverse) {
        String end = range.last() + Character.MAX_VALUE;
        if (range.first().compareTo(end) > 0) {
            return Collections.emptyIterator();
        }
        List<Iterator<Map.Entry<String, Entry>>> parts = new ArrayList<>();
        for (Table table : tables) {
            NavigableMap<String, Entry> part = table.byPosition.subMap(range.first(), true, end, true);
            parts.add((reverse ? part.descendingMap() : part).entrySet().iterator());
        }
        Comparator<Map.Entry<String, Entry>> order = Map.Entry.comparingByKey();
        return Iterators.transform(
                Iterators.mergeSorted(parts, reverse ? order.reversed() : order), Map.Entry::getValue);
    }

    public static boolean isFileName(String name) {
        return FILE_NAME.matcher(name).matches();
    }

    static String checksumOf(StoredRecord live) {
        Matcher parts = FILE_NAME.matcher(live.file());
        Preconditions.checkArgument(parts.matches(), "%s is not live", live.file());
        return parts.group(3);
    }

    /** Whether or not anybody may see it. */
    public Optional<StoredRecord> inFile(String name) {
        Matcher parts = FILE_NAME.matcher(name);
        long offset = parts.matches() ? Long.parseLong(parts.group(2)) : -1;
        return tables.stream()
                .filter(table -> table.name.start() <= offset
                        && offset < table.name.end()
                        && table.name.file().equals(parts.group(1)))
                .flatMap(table -> table.byPosition.values().stream())
                .map(Entry::record)
                .filter(record -> record.file().equals(name))
                .findAny();
    }
}
