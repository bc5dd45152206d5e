package org.warcline.ingest.watch.live;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.live.LiveCaptureErasures;
import org.warcline.archive.live.LiveTable;
import org.warcline.archive.live.LiveTables;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** Keeps the live tables of one growing file in step with it. */
final class FollowedFile {
    private static final long STEP = 64 << 20;

    /** So many small tables are joined into one, so that a slow crawl does not leave thousands. */
    private static final int JOINED = 16;

    private static final int SMALL_TABLE = 2000;

    private final Holdings holdings;
    private final LiveTables stored;
    private final String id;
    private final List<LiveTables.Name> tables;

    /** Up to here the file has been submitted, or refused. */
    private long taken;

    private @Nullable LiveTable last;
    private long seenSize = -1;

    /** How far the last try has read, which has found no further record. */
    private long triedUpTo;

    private boolean hasTriedPaused;
    private boolean canBeFollowed = true;

    FollowedFile(Holdings holdings, String id, List<LiveTables.Name> tables, long taken) {
        this.holdings = holdings;
        this.stored = new LiveTables(holdings);
        this.id = id;
        this.tables = new ArrayList<>(tables);
        this.taken = taken;
    }

    boolean hasTables() {
        return !tables.isEmpty();
    }

    private long end() {
        return Math.max(
                taken, tables.isEmpty() ? 0 : tables.get(tables.size() - 1).end());
    }

    /** Returns whether the tables have changed. */
    boolean follow(Path path, long sizeLimit) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(path)) {
            Bytes file = Bytes.of(input, 256 << 10);
            boolean isPaused = file.size() == seenSize;
            boolean hasChanged = !(isPaused && hasTriedPaused) && dropWhatIsGone(file);
            hasTriedPaused &= isPaused;
            seenSize = file.size();
            long start = end();
            // A record that is still being written is not read again with each few bytes that it grows by.
            boolean isWorthTrying = isPaused
                    ? !hasTriedPaused
                    : triedUpTo - start <= 1 << 20 || file.size() - start >= 2 * (triedUpTo - start);
            if (!canBeFollowed || start >= file.size() || !isWorthTrying) {
                return hasChanged;
            }
            triedUpTo = Math.min(file.size(), start + Math.max(STEP, 2 * (triedUpTo - start)));
            hasTriedPaused = isPaused && triedUpTo == file.size();
            AppendedRecords found = AppendedRecords.in(
                    file.slice(start, triedUpTo), start, hasTriedPaused, holdings.scratch(), sizeLimit);
            canBeFollowed = found.canBeFollowed();
            if (!canBeFollowed || found.records().isEmpty()) {
                return hasChanged;
            }
            add(path, start, found.records());
            return true;
        }
    }

    /** The file may have been cut back, or written anew. */
    private boolean dropWhatIsGone(Bytes file) throws IOException {
        boolean hasDropped = false;
        if (file.size() < seenSize || file.size() < taken) {
            taken = file.size() < taken ? 0 : taken;
            triedUpTo = 0;
            canBeFollowed = true;
        }
        while (!tables.isEmpty() && tables.get(tables.size() - 1).end() > taken) {
            LiveTables.Name name = tables.get(tables.size() - 1);
            last = last != null ? last : stored.read(name).orElse(null);
            if (last != null && endsAsBefore(last.last(), file)) {
                break;
            }
            stored.remove(name);
            tables.remove(name);
            last = null;
            triedUpTo = 0;
            hasDropped = true;
        }
        return hasDropped;
    }

    /** A large record is not read again at each look. A reader checks it all the same. */
    private static boolean endsAsBefore(LiveTable.Place place, Bytes file) throws IOException {
        return place.length() > 1 << 20 ? place.offset() + place.length() <= file.size() : place.isIn(file);
    }

    private void add(Path path, long start, List<LiveTable.Entry> records) throws IOException {
        if (!holdings.rules().exists()) {
            // Otherwise nobody could ask for the captures of its first crawl.
            holdings.createAgain(holdings.currentRules());
            holdings.log().begin();
        }
        // A file that goes on after a submission becomes another submission, which begins with this record.
        long since = start == taken || last == null
                ? new LiveCaptureErasures(holdings)
                        .beginFollowing(records.get(0).facts())
                : last.since();
        LiveTable.Place end = records.get(records.size() - 1).place();
        LiveTable table = new LiveTable(
                LiveTable.finishedPath(path),
                since,
                end,
                records.stream()
                        .filter(record -> record.facts().capture() != null
                                && record.facts().segment() == null)
                        .toList());
        store(
                new LiveTables.Name(
                        id, start, end.offset() + end.length(), table.captures().size()),
                table);
        joinSmallTables();
    }

    private void store(LiveTables.Name name, LiveTable table) throws IOException {
        stored.put(name, table);
        tables.add(name);
        last = table;
    }

    private void joinSmallTables() throws IOException {
        List<LiveTables.Name> small = Lists.reverse(Lists.reverse(tables).stream()
                .takeWhile(name -> name.captures() < SMALL_TABLE && name.start() >= taken)
                .toList());
        if (small.size() < JOINED) {
            return;
        }
        List<LiveTable.Entry> captures = new ArrayList<>();
        for (LiveTables.Name name : small) {
            stored.read(name).ifPresent(table -> captures.addAll(table.captures()));
        }
        LiveTable latest = requireNonNull(last);
        store(
                new LiveTables.Name(id, small.get(0).start(), end(), captures.size()),
                new LiveTable(latest.path(), latest.since(), latest.last(), captures));
        remove(small::contains);
    }

    void takenUpTo(long offset) {
        taken = offset;
    }

    /** Returns whether there was one. */
    boolean remove(Predicate<LiveTables.Name> unwanted) throws IOException {
        List<LiveTables.Name> going = tables.stream().filter(unwanted).toList();
        for (LiveTables.Name name : going) {
            stored.remove(name);
            tables.remove(name);
        }
        return !going.isEmpty();
    }
}
