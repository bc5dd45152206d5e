package org.warcline.dedupe.erasure.lookup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.state.StateDatabase;
import org.warcline.warc.url.UrlPattern;

/** Finds the submissions of one collection that an erasure may concern. It may give too many, but never too few. */
public final class SubmissionLookup {
    private final Holdings holdings;
    private final StateDatabase database;
    private final LookupKeys keys;
    private final LookupUpdater updater;
    private final Lock updating = new ReentrantLock(true);

    public SubmissionLookup(Holdings holdings, StateDatabase database, ParallelReads reads) {
        this.holdings = holdings;
        this.database = database;
        this.keys = new LookupKeys(holdings.name());
        this.updater = new LookupUpdater(holdings, database, reads);
    }

    /** Goes some way towards a log entry, and returns whether it has got there. */
    boolean advance(long last) throws IOException {
        updating.lock();
        try {
            return last == 0 || updater.advance(last);
        } finally {
            updating.unlock();
        }
    }

    void forget() {
        updating.lock();
        try {
            database.deleteAll(keys.all());
        } finally {
            updating.unlock();
        }
    }

    /** It waits until the lookup has the whole log. While a log entry is damaged, it gives every submission. */
    public Collection<String> concernedBy(Scope scope) throws IOException {
        return find(
                () -> submissionsOf(withUrls(scope.pattern())),
                (submission, capture) -> scope.mayInclude(requireNonNull(UrlAndTime.of(capture.facts()))));
    }

    /** A submission, and those that may depend on it. */
    public Collection<String> around(String withdrawn) throws IOException {
        return find(() -> List.of(withdrawn), (submission, capture) -> submission.equals(withdrawn));
    }

    /** @param goes whether a capture of one of the first submissions is to go */
    private Collection<String> find(Supplier<List<String>> first, BiPredicate<String, Row> goes) throws IOException {
        updating.lock();
        try {
            // In this order, a submission that has just left incoming/ is within the log.
            Set<String> found = Custody.list(holdings.store()).stream()
                    .map(Custody::submission)
                    .collect(Collectors.toCollection(TreeSet::new));
            for (long last = holdings.log().last(); !advance(last); ) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("the service is stopping");
                }
            }
            if (!updater.retryUnreadEntries()) {
                return holdings.receipts().ids();
            }
            database.scan(keys.unreadTables()).forEach(row -> found.add(row.value(String.class)));
            found.addAll(first.get());
            Set<Long> connected = new HashSet<>();
            for (String submission : found) {
                addConnected(submission, goes, connected);
            }
            found.addAll(submissionsOf(connected));
            return found;
        } finally {
            updating.unlock();
        }
    }

    private Set<Long> withUrls(UrlPattern pattern) {
        String path = pattern.path();
        Stream<String> starts = pattern.kind() == UrlPattern.Kind.EXACT && path.length() < LookupKeys.LONGEST_URL
                ? Stream.of(path + " ", path + "?")
                : Stream.of(path);
        return starts.flatMap(start -> database.scan(keys.urls(start)))
                .map(StateDatabase.Row::key)
                .filter(key -> keys.urlIn(key).length() >= LookupKeys.LONGEST_URL || pattern.matches(keys.urlIn(key)))
                .map(LookupKeys::entryIn)
                .collect(Collectors.toSet());
    }

    /** A submission without a copy is new or damaged, and whoever reads its receipt finds out which. */
    private void addConnected(String submission, BiPredicate<String, Row> goes, Set<Long> tables) throws IOException {
        Optional<Archived> copy = holdings.receipts().latestCopy(submission);
        if (copy.isPresent()) {
            RecordTable.each(holdings, copy.get(), row -> {
                if (row.facts().capture() != null && goes.test(submission, row)) {
                    RecordTerms.affectedBy(submission, row)
                            .flatMap(term -> database.scan(keys.connections(term)))
                            .forEach(found -> tables.add(LookupKeys.entryIn(found.key())));
                }
            });
        }
    }

    private List<String> submissionsOf(Set<Long> tables) {
        return tables.stream()
                .flatMap(entry -> database.get(keys.table(entry), String.class).stream())
                .toList();
    }
}
