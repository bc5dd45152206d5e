package org.warcline.archive.log;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.provenance.Recoveries;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.record.WarcDate;

/**
 * A collection's numbered entries, from 1 without a gap. Taking the next number is what orders writers. Damage that
 * cannot be mended from an entry's second copy, and leaves the rules in doubt, is a {@link ClosedCollectionException}.
 */
public final class Log {
    private final Store store;
    private final SkippedEntries skipped;
    private final ChangeNotices notices;
    private final String collection;
    private final LogEnd end;
    private final EntryMender mender;
    private final EntryAppender appender;

    public Log(Store store) {
        this(store, repaired -> {}, ChangeNotices.NONE, "");
    }

    /** The log of a collection, whose repairs go on record. */
    public static Log of(Holdings holdings) {
        return new Log(
                holdings.store(),
                repaired -> Recoveries.fromSecondCopy(holdings, repaired),
                holdings.notices(),
                holdings.name());
    }

    private Log(Store store, EntryFiles.RepairListener listener, ChangeNotices notices, String collection) {
        this.store = store;
        this.notices = notices;
        this.collection = collection;
        EntryFiles files = new EntryFiles(store, listener);
        this.skipped = new SkippedEntries(store);
        this.end = new LogEnd(store, files);
        this.mender = new EntryMender(store, files, skipped);
        this.appender = new EntryAppender(files, mender, end, notices, collection);
    }

    public static String path(long number) {
        return ArchiveLayout.LOG + "/" + Strings.padStart(Long.toString(number), 12, '0') + ".json";
    }

    /** The number of the entry at a path, or 0 if it is no entry's. */
    public static long numberOf(String path) {
        return path.matches(ArchiveLayout.LOG + "/\\d{12}\\.json") ? Long.parseLong(path.replaceAll("\\D", "")) : 0;
    }

    /** The number of the last entry, or 0. */
    public long last() throws IOException {
        return end.find();
    }

    long recentLast() throws IOException {
        return end.recent();
    }

    /** For background work, which is woken again by the next notice. It asks the store only if the notices cannot tell. */
    public long lastHeard() throws IOException {
        long heard = store.isRemote() ? notices.lastEntry(collection) : 0;
        return heard > 0 ? heard : last();
    }

    /** Empty if there is no entry, or the last cannot be read. */
    public Optional<Instant> lastEntryTime() throws IOException {
        return Optional.ofNullable(StoredEntry.readBest(store, last()).entry())
                .flatMap(entry -> WarcDate.moment(entry.at()));
    }

    /** Whether the last entry can be read, and deletes the collection. */
    public boolean endsInDeletion() throws IOException {
        return Optional.ofNullable(StoredEntry.readBest(store, last()).entry())
                .map(LogEntry::takedown)
                .filter(takedown -> takedown.action().equals(Takedown.DELETE))
                .isPresent();
    }

    /** From whichever of its two files is sound. */
    public Optional<LogEntry> read(long number) throws IOException {
        StoredEntry.Reading best = StoredEntry.readBest(store, number);
        return best.isMissing() ? Optional.empty() : Optional.of(mender.require(best, number));
    }

    public LogEntry require(long number) throws IOException {
        return mender.require(StoredEntry.readBest(store, number), number);
    }

    /** An entry, and the size of its file. */
    public record SizedEntry(LogEntry entry, long size) {}

    public SizedEntry requireSized(long number) throws IOException {
        StoredEntry.Reading best = StoredEntry.readBest(store, number);
        return new SizedEntry(mender.require(best, number), requireNonNull(best.json()).length);
    }

    /** The size and hash that an entry's file should have. */
    public StoredFile file(long number) throws IOException {
        StoredEntry.Reading best = StoredEntry.readBest(store, number);
        mender.require(best, number);
        return new StoredFile(path(number), requireNonNull(best.json()).length, best.sha256());
    }

    /** Mends either file of an entry from the other, and gives it its second copy if it has none. */
    public void mend(long number) throws IOException {
        mender.mend(number);
    }

    public CollectionSettings settings() throws IOException {
        return settingsAt(last());
    }

    /** False if the rules are surely what they were at an earlier entry. */
    boolean mayHaveNewRules(long number, long last) throws IOException {
        return last < number
                || latestNamed(LogEntry.TAKEDOWN, last) > number
                || latestNamed(LogEntry.SETTINGS, last) > number
                || hasSkipped();
    }

    CollectionSettings settingsAt(long last) throws IOException {
        return settingsIn(latest(LogEntry.SETTINGS, last));
    }

    /** @param changed the number of a settings entry, or 0 */
    CollectionSettings settingsIn(long changed) throws IOException {
        return changed == 0
                ? CollectionSettings.DEFAULT
                : requireNonNull(
                        mender.requireOfKind(changed, LogEntry.SETTINGS).settings());
    }

    /** Brings a collection into being that has no entry yet, with the default settings. */
    public synchronized void begin() throws IOException {
        if (last() == 0) {
            appender.put(
                    1,
                    LogEntry.SETTINGS,
                    LogEntry.SETTINGS,
                    List.of(),
                    List.of(),
                    CollectionSettings.DEFAULT,
                    null,
                    null);
        }
    }

    /** Logs the new settings, unless they are the old ones. */
    public synchronized void change(CollectionSettings.Change change) throws IOException {
        while (true) {
            long last = last();
            CollectionSettings before = settingsAt(last);
            CollectionSettings after = before.with(change);
            if (after.equals(before)
                    || appender.put(
                            last + 1, LogEntry.SETTINGS, LogEntry.SETTINGS, List.of(), List.of(), after, null, null)) {
                return;
            }
        }
    }

    /** Logs a takedown, and returns the number of its entry. */
    public synchronized long order(Takedown takedown) throws IOException {
        while (true) {
            long number = last() + 1;
            if (appender.put(
                    number, takedown.action(), LogEntry.TAKEDOWN, List.of(), List.of(), null, takedown, null)) {
                return number;
            }
        }
    }

    /** Stores an entry of the log that this one mirrors, byte for byte. */
    public void copy(long number, byte[] json) throws IOException {
        boolean changesRules = Json.parse(json, path(number), LogEntry.class).changesRules();
        if (appender.create(number, json, changesRules) && number > 1) {
            StoredEntry.Reading before = StoredEntry.readBest(store, number - 1);
            if (SkippedEntries.wasSkipped(before, require(number))) {
                skipped.add(number - 1);
            }
        }
    }

    /** The number of the latest entry of a kind, or 0. */
    public long latest(String kind) throws IOException {
        return latest(kind, last());
    }

    private long latest(String kind, long last) throws IOException {
        long latest = latestNamed(kind, last);
        for (LogEntry entry : skipped(kind)) {
            latest = Math.max(latest, entry.number());
        }
        return latest;
    }

    long latestNamed(String kind, long last) throws IOException {
        return last == 0
                ? 0
                : requireNonNull(mender.readLast(last).entry()).latest().getOrDefault(kind, 0L);
    }

    boolean hasSkipped() throws IOException {
        return !skipped.numbers().isEmpty();
    }

    private List<LogEntry> skipped(String kind) throws IOException {
        List<LogEntry> entries = new ArrayList<>();
        for (long number : isOfRules(kind) ? skipped.numbers() : Set.<Long>of()) {
            LogEntry entry = mender.requireSkipped(number);
            if (kind.equals(entry.kind())) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** The paths of the files that have been removed, up to and with an entry. {@link RemovedFiles} tells if one is back. */
    public Set<String> removedUpTo(long number) throws IOException {
        return RemovedFiles.upTo(this, number).lastRemoval().keySet();
    }

    /** The entries of one kind, in their order. */
    public List<LogEntry> ofKind(String kind) throws IOException {
        SortedMap<Long, LogEntry> entries = namedAfter(kind, 0, last());
        skipped(kind).forEach(entry -> entries.put(entry.number(), entry));
        return List.copyOf(entries.values());
    }

    /** Follows the links from each entry of a kind to the one before it, back to a number. */
    SortedMap<Long, LogEntry> namedAfter(String kind, long known, long last) throws IOException {
        SortedMap<Long, LogEntry> entries = new TreeMap<>();
        for (long number = latestNamed(kind, last); number > known; ) {
            LogEntry entry = isOfRules(kind) ? mender.requireOfKind(number, kind) : require(number);
            entries.put(number, entry);
            number = entry.earlier(kind);
        }
        return entries;
    }

    private static boolean isOfRules(String kind) {
        return kind.equals(LogEntry.TAKEDOWN) || kind.equals(LogEntry.SETTINGS);
    }

    /** Appends an entry, unless one after {@code since} is for the same step. */
    synchronized void appendOnce(
            String step,
            @Nullable String kind,
            List<StoredFile> added,
            List<StoredFile> removed,
            @Nullable AdoptionNote adoption,
            long since)
            throws IOException {
        for (long searched = since, last = recentLast(); ; last = last()) {
            for (; searched < last; searched++) {
                // If a damaged entry was for this step, logging the step again does no harm.
                LogEntry taken = StoredEntry.readBest(store, searched + 1).entry();
                if (taken != null && taken.step().equals(step)) {
                    return;
                }
            }
            if (appender.put(last + 1, step, kind, added, removed, null, null, adoption)) {
                return;
            }
        }
    }
}
