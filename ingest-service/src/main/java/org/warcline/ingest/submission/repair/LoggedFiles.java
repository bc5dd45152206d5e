package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.SubmissionOrders;

/** The files that the log has for one submission up to its release, and since then by erasures and repairs. */
final class LoggedFiles {
    /** A file, and the entry that added it. */
    record Logged(StoredFile file, LogEntry entry) {}

    private final Holdings holdings;
    private final String id;
    private final SortedMap<Long, LogEntry> entries = new TreeMap<>();
    private final long start;

    /** @param known its acknowledgement, which says where in the log to begin */
    LoggedFiles(Holdings holdings, String id, @Nullable Accepted known) throws IOException {
        this.holdings = holdings;
        this.id = id;
        SubmissionOrders orders = holdings.currentRules().takedowns().submissions();
        Order withdrawal = orders.withdrawals().get(id);
        // The entries before a finished withdrawal are about files that are gone.
        this.start = withdrawal == null
                ? 0
                : !orders.isUnfinished(withdrawal) ? withdrawal.number() : known == null ? 0 : known.logFrom();
        if (known != null) {
            readToRelease(Math.max(start, known.logFrom()));
        }
        if (entries.values().stream().noneMatch(entry -> entry.step().equals(id + " accepted"))) {
            readToRelease(start);
        }
    }

    private void readToRelease(long after) throws IOException {
        for (long number = after + 1, last = holdings.log().last(); number <= last; number++) {
            LogEntry entry = holdings.log().require(number);
            add(entry);
            if (entry.step().equals(id + " released")) {
                return;
            }
        }
    }

    /** Reads the later entries that remove or replace files. Their number does not depend on this submission. */
    void readChanges() throws IOException {
        holdings.log().ofKind(LogEntry.REMOVAL).forEach(this::add);
        holdings.log().ofKind(LogEntry.REPLACEMENT).forEach(this::add);
    }

    private void add(LogEntry entry) {
        if (entry.number() > start
                && entry.step().startsWith(id + " ")
                && !entry.step().startsWith(id + " withdrawn")) {
            entries.put(entry.number(), entry);
        }
    }

    /** That of the entries about this submission. */
    long lastEntry() {
        return entries.isEmpty() ? start : entries.lastKey();
    }

    /** By their paths. */
    Map<String, Logged> present() {
        Map<String, Logged> present = new LinkedHashMap<>();
        for (LogEntry entry : entries.values()) {
            entry.added().forEach(file -> present.put(file.path(), new Logged(file, entry)));
            entry.removed().forEach(file -> present.remove(file.path()));
        }
        return present;
    }

    /** The first entry that added a path, even if it has been removed since. */
    Optional<Logged> first(String path) {
        return entries.values().stream()
                .flatMap(entry -> entry.added().stream()
                        .filter(file -> file.path().equals(path))
                        .map(file -> new Logged(file, entry)))
                .findFirst();
    }

    /** Whether an erasure has removed a file since it was logged. */
    boolean isRemoved(String path) {
        return entries.values().stream()
                .filter(entry -> !LogEntry.REPLACEMENT.equals(entry.kind()))
                .anyMatch(entry ->
                        entry.removed().stream().anyMatch(file -> file.path().equals(path)));
    }
}
