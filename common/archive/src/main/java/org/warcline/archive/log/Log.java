package org.warcline.archive.log;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Preconditions;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.record.WarcDate;

/** A collection's numbered entries, from 1 without a gap. Taking the next number is what orders writers. */
public final class Log {
    /** With the entry itself, 1,000 entries then fit in a ResourceSync list. */
    private static final int MOST_CHANGES = 50;

    private final Store store;
    private final AtomicLong seen = new AtomicLong();

    public Log(Store store) {
        this.store = store;
    }

    public static String path(long number) {
        return "log/" + Strings.padStart(Long.toString(number), 12, '0') + ".json";
    }

    /** The number of the last entry, or 0. It is found by probing, because a listing would grow with the log. */
    public long last() throws IOException {
        long known = seen.get();
        if (known > 0 && !store.exists(path(known))) {
            known = 0;
        }
        // Each step forward is followed by one of two or more, so a single lost entry is not taken for the end.
        for (long stride = known == 0 ? 2 : 1; stride > 0; ) {
            if (store.exists(path(known + stride))) {
                known += stride;
                stride *= 2;
            } else {
                stride /= 2;
            }
        }
        seen.set(known);
        return known;
    }

    public Optional<LogEntry> read(long number) throws IOException {
        return Json.read(store, path(number), LogEntry.class);
    }

    public CollectionSettings settings() throws IOException {
        return settingsAt(last());
    }

    private CollectionSettings settingsAt(long number) throws IOException {
        Long changed = latestUpTo(number).get(LogEntry.SETTINGS);
        return changed == null
                ? CollectionSettings.DEFAULT
                : requireNonNull(require(changed).settings());
    }

    /** Logs the new settings, unless they are the old ones. */
    public synchronized void change(CollectionSettings.Change change) throws IOException {
        while (true) {
            long last = last();
            CollectionSettings before = settingsAt(last);
            CollectionSettings after = before.with(change);
            if (after.equals(before)
                    || put(last + 1, LogEntry.SETTINGS, LogEntry.SETTINGS, List.of(), List.of(), after, null)) {
                return;
            }
        }
    }

    /** Logs a takedown, and returns the number of its entry. */
    public synchronized long order(Takedown takedown) throws IOException {
        while (true) {
            long number = last() + 1;
            if (put(number, takedown.action(), LogEntry.TAKEDOWN, List.of(), List.of(), null, takedown)) {
                return number;
            }
        }
    }

    /** The number of the latest entry of a kind, or 0. */
    public long latest(String kind) throws IOException {
        return latestUpTo(last()).getOrDefault(kind, 0L);
    }

    /** The paths of the files that have been removed, up to and with an entry. No path is used again. */
    public Set<String> removedUpTo(long number) throws IOException {
        return ofKind(LogEntry.REMOVAL).stream()
                .filter(entry -> entry.number() <= number)
                .flatMap(entry -> entry.removed().stream())
                .map(StoredFile::path)
                .collect(Collectors.toSet());
    }

    /** The entries of one kind, in their order. */
    public List<LogEntry> ofKind(String kind) throws IOException {
        List<LogEntry> entries = new ArrayList<>();
        for (Long number = latestUpTo(last()).get(kind); number != null; ) {
            LogEntry entry = require(number);
            entries.add(entry);
            number = entry.earlier() == null ? null : entry.earlier().get(kind);
        }
        return Lists.reverse(entries);
    }

    public LogEntry require(long number) throws IOException {
        return read(number)
                .orElseThrow(() -> new IOException(
                        store.describe(path(number)) + " is missing. Replace it from another copy of the archive.",
                        new NoSuchFileException(path(number))));
    }

    /** Goes past damaged entries, which verify reports, so that they do not stop all that would follow them. */
    private Optional<LogEntry> readableUpTo(long last) throws IOException {
        for (long number = last; number > 0; number--) {
            try {
                Optional<LogEntry> entry = read(number);
                if (entry.isPresent()) {
                    return entry;
                }
            } catch (IOException e) {
                if (!Failures.isDamage(e) || NewerFormatException.caused(e)) {
                    throw e;
                }
            }
        }
        return Optional.empty();
    }

    private SortedMap<String, Long> latestUpTo(long last) throws IOException {
        return readableUpTo(last).map(LogEntry::latest).orElseGet(TreeMap::new);
    }

    /** Appends an entry, unless one after {@code since} is for the same step. */
    synchronized void appendOnce(
            String step, @Nullable String kind, List<StoredFile> added, List<StoredFile> removed, long since)
            throws IOException {
        for (long number = since + 1; ; ) {
            Optional<LogEntry> taken = read(number);
            if (taken.isPresent()
                    ? taken.get().step().equals(step)
                    : put(number, step, kind, added, removed, null, null)) {
                return;
            }
            number += taken.isPresent() ? 1 : 0;
        }
    }

    private boolean put(
            long number,
            String step,
            @Nullable String kind,
            List<StoredFile> added,
            List<StoredFile> removed,
            @Nullable CollectionSettings settings,
            @Nullable Takedown takedown)
            throws IOException {
        Preconditions.checkArgument(added.size() + removed.size() < MOST_CHANGES, "Too many changes for one entry");
        Optional<LogEntry> before = readableUpTo(number - 1);
        SortedMap<String, Long> earlier = before.map(LogEntry::latest).orElseGet(TreeMap::new);
        // The clocks of replicas differ, and a Change List must be in the order of its times.
        String at =
                Collections.max(List.of(WarcDate.now(), before.map(LogEntry::at).orElse("")));
        String previous = number == 1 ? null : store.measure(path(number - 1)).sha256();
        return store.put(
                path(number),
                Json.document(new LogEntry(
                        number,
                        at,
                        step,
                        kind,
                        added,
                        removed,
                        settings,
                        takedown,
                        earlier.isEmpty() ? null : earlier,
                        previous)));
    }
}
