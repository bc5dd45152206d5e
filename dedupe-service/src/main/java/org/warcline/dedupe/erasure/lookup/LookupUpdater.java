package org.warcline.dedupe.erasure.lookup;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.state.StateChanges;
import org.warcline.platform.state.StateDatabase;

/** Follows one collection's log. It adds the terms of each record table that is stored, and drops those of one that is removed. */
final class LookupUpdater {
    private static final int ENTRIES_A_STEP = 256;
    private static final int TERMS_A_WRITE = 5000;
    private static final Pattern TABLE = Pattern.compile(ArchiveLayout.RECEIPTS + "/([0-9a-f]{64})/records-.*");

    /** @param sha256 of the entry, which shows if the collection has been replaced. It is empty if that is not known */
    record Progress(long entry, String sha256) {}

    private final Holdings holdings;
    private final StateDatabase database;
    private final LookupKeys keys;
    private final ParallelReads reads;

    LookupUpdater(Holdings holdings, StateDatabase database, ParallelReads reads) {
        this.holdings = holdings;
        this.database = database;
        this.keys = new LookupKeys(holdings.name());
        this.reads = reads;
    }

    /** Goes some way towards an entry, and returns whether it has got there. */
    boolean advance(long last) throws IOException {
        Progress progress = database.get(keys.progress(), Progress.class).orElse(new Progress(0, ""));
        if (!progress.sha256.isEmpty() && !progress.sha256.equals(sha256(progress.entry, progress.sha256))) {
            database.deleteAll(keys.all());
            return false;
        }
        long reached = Math.min(last, progress.entry + ENTRIES_A_STEP);
        if (reached > progress.entry) {
            StateChanges changes = apply(
                    LongStream.rangeClosed(progress.entry + 1, reached).boxed().toList());
            changes.put(keys.progress(), new Progress(reached, sha256(reached, "")));
            changes.store();
        }
        return reached == last;
    }

    /** The damaged entries may have been put back since. Returns whether all have. */
    boolean retryUnreadEntries() throws IOException {
        apply(database.scan(keys.unreadEntries())
                        .map(row -> row.value(Long.class))
                        .toList())
                .store();
        return database.scan(keys.unreadEntries()).findAny().isEmpty();
    }

    private String sha256(long number, String ifDamaged) throws IOException {
        try {
            return holdings.log().file(number).sha256();
        } catch (IOException e) {
            requireDamage(e);
            return holdings.log().last() < number ? "" : ifDamaged;
        }
    }

    private StateChanges apply(List<Long> numbers) throws IOException {
        List<Optional<LogEntry>> entries = reads.all(numbers, this::addTablesOf);
        StateChanges changes = new StateChanges(database);
        for (int i = 0; i < numbers.size(); i++) {
            if (entries.get(i).isEmpty()) {
                changes.put(keys.unreadEntry(numbers.get(i)), numbers.get(i));
            } else {
                changes.delete(keys.unreadEntry(numbers.get(i)));
                entries.get(i).get().removed().stream()
                        .filter(file -> TABLE.matcher(file.path()).matches())
                        .forEach(this::remove);
            }
        }
        return changes;
    }

    /** Empty if the entry cannot be read. */
    private Optional<LogEntry> addTablesOf(long number) throws IOException {
        LogEntry entry;
        try {
            entry = holdings.log().require(number);
        } catch (IOException e) {
            requireDamage(e);
            return Optional.empty();
        }
        for (StoredFile file : entry.added()) {
            Matcher table = TABLE.matcher(file.path());
            if (table.matches() && claim(file.path(), number)) {
                add(number, table.group(1), file.path());
            }
        }
        return Optional.of(entry);
    }

    /** A step may be logged twice, and an entry that was damaged is read after those that follow it. */
    private synchronized boolean claim(String path, long number) {
        StateChanges changes = new StateChanges(database);
        long known = changes.get(keys.path(path), Long.class).orElse(number);
        changes.put(keys.path(path), known);
        changes.store();
        return known == number;
    }

    private void add(long number, String submission, String path) throws IOException {
        StateChanges changes = new StateChanges(database);
        changes.put(keys.table(number), submission);
        Set<String> urls = new TreeSet<>();
        Set<String> connections = new HashSet<>();
        try (RecordTable table = RecordTable.recent(holdings, path)) {
            for (Row row; (row = table.next()) != null; ) {
                RecordTerms.urlKeys(row)
                        .map(key -> Ascii.truncate(key, LookupKeys.LONGEST_URL, ""))
                        .forEach(urls::add);
                RecordTerms.connections(row).forEach(connections::add);
                if (urls.size() + connections.size() >= TERMS_A_WRITE) {
                    write(number, "at " + row.ordinal(), urls, connections);
                }
            }
        } catch (IOException e) {
            requireDamage(e);
            changes.put(keys.unreadTable(number), submission);
        }
        write(number, "rest", urls, connections);
        changes.store();
    }

    /** Empties both sets. */
    private void write(long number, String part, Set<String> urls, Set<String> connections) {
        StateChanges changes = new StateChanges(database);
        urls.forEach(url -> changes.put(keys.url(url, number), 0));
        connections.forEach(term -> changes.put(keys.connection(term, number), 0));
        changes.put(keys.urlLists(number) + part, urls);
        changes.store();
        urls.clear();
        connections.clear();
    }

    /** The URLs go, since some may have been erased. The hashes stay, and lead nowhere. */
    private void remove(StoredFile table) {
        long number = database.get(keys.path(table.path()), Long.class).orElse(0L);
        database.scan(keys.urlLists(number)).forEach(list -> {
            StateChanges changes = new StateChanges(database);
            Stream.of(list.value(String[].class)).forEach(url -> changes.delete(keys.url(url, number)));
            changes.delete(list.key());
            changes.store();
        });
        StateChanges changes = new StateChanges(database);
        changes.delete(keys.table(number));
        changes.delete(keys.unreadTable(number));
        changes.put(keys.path(table.path()), 0L);
        changes.store();
    }

    /** A store that is down says nothing of any one file. */
    private void requireDamage(IOException failure) throws IOException {
        if (!holdings.store().blamesFile(failure)) {
            throw failure;
        }
    }
}
