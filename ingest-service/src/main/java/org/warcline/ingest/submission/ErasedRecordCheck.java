package org.warcline.ingest.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.ErasureReach;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.OrderSubject;
import org.warcline.archive.takedown.PastErasure;
import org.warcline.archive.takedown.RecordTraces;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/**
 * Refuses a fuller or a damaged copy of a file that has lost records to an erasure, since it would bring them back. A
 * later crawl of an erased URL is taken as usual. Nothing but the new file's table is read, unless an erasure covers one
 * of its records.
 */
final class ErasedRecordCheck {
    private static final int TABLES_A_LOOK = 100;

    private final Holdings holdings;
    private final Takedowns takedowns;
    private final Custody incoming;
    private final Bytes file;
    /** The {@link RecordTraces} of the new file's records, and those that its covered payloads would leave. */
    private final Set<String> traces = new HashSet<>();

    private final Set<String> coveredRecords = new HashSet<>();
    /** By their sizes, the files that have lost records. The new one may begin with the whole of such a file. */
    private final SortedMap<Long, Map<String, String>> shorter = new TreeMap<>();

    ErasedRecordCheck(Holdings holdings, Takedowns takedowns, Custody incoming, Bytes file) {
        this.holdings = holdings;
        this.takedowns = takedowns;
        this.incoming = incoming;
        this.file = file;
    }

    void run() throws IOException {
        List<Order> unfinished = takedowns.unfinished(Takedown.ERASE);
        readTable(Stream.concat(
                        takedowns.past().stream().map(PastErasure::scope),
                        unfinished.stream().map(order -> order.takedown().scope()))
                .toList());
        if (coveredRecords.isEmpty()) {
            return;
        }
        Set<String> rewritten = new TreeSet<>();
        holdings.log()
                .ofKind(LogEntry.REMOVAL)
                .forEach(entry -> entry.submission().ifPresent(rewritten::add));
        for (String id : rewritten) {
            compare(id, false);
        }
        for (Order order : unfinished) {
            compareWithReach(order);
        }
        for (Order withdrawal : takedowns.submissions().withdrawals().values()) {
            OrderSubject subject = requireNonNull(withdrawal.takedown().submission());
            String list = WithdrawalRecord.paths(withdrawal.number()).get(1);
            // Until a withdrawal has stored that, the record table is still there.
            if (subject.redacted()
                    && (!takedowns.submissions().isUnfinished(withdrawal)
                            || holdings.store().exists(list))) {
                Set<String> shared = new HashSet<>();
                WithdrawalRecord.read(holdings, list, "", trace -> noteIfShared(trace, shared));
                requireNoCopy(shared, subject.size(), subject.id(), subject.name());
            }
        }
        requireNoShorterAtStart();
    }

    private void readTable(List<Scope> erased) throws IOException {
        if (erased.isEmpty()) {
            return;
        }
        Takedowns covering = new Takedowns(0, List.of(), List.of(), Set.of(), erased);
        try (RecordTable table = RecordTable.recent(holdings, incoming.table())) {
            for (Row row; (row = table.next()) != null; ) {
                String trace = RecordTraces.of(row).orElseThrow();
                traces.add(trace);
                if (covering.hide(row.facts())) {
                    coveredRecords.add(trace);
                    Optional.ofNullable(row.facts().content())
                            .ifPresent(content -> traces.add(RecordTraces.ERASED + content.sha256()));
                }
            }
        }
    }

    /** Until an erasure says which files it affects, any stored file may be one. */
    private void compareWithReach(Order order) throws IOException {
        for (String after = ""; ; ) {
            Optional<ErasureReach> reach = ErasureReach.read(holdings, order.number());
            List<String> ids = reach.isPresent()
                    ? List.copyOf(reach.get().submissions())
                    : holdings.receipts().idsAfter(after, TABLES_A_LOOK);
            for (String id : ids) {
                compare(id, true);
            }
            if (reach.isPresent() || ids.isEmpty()) {
                return;
            }
            after = ids.get(ids.size() - 1);
        }
    }

    /** @param isErasing whether the records that an unfinished erasure covers count as erased */
    private void compare(String id, boolean isErasing) throws IOException {
        Accepted stored = holdings.receipts().accepted(id).orElse(null);
        Released released = holdings.receipts().released(id).orElse(null);
        if (stored == null
                || released == null
                || id.equals(incoming.submission())
                || !(isErasing || released.hasLostRecords())) {
            return;
        }
        Set<String> shared = new HashSet<>();
        RecordTable.each(
                holdings, released.copy(), row -> RecordTraces.of(row).ifPresent(trace -> noteIfShared(trace, shared)));
        if (isErasing && !Collections.disjoint(shared, coveredRecords)) {
            throw new TakedownPendingException(
                    "it is another copy of a stored file, and must wait until the erasure that is under way has ended");
        }
        if (released.hasLostRecords()) {
            requireNoCopy(shared, stored.size(), id, stored.name());
        }
    }

    private void noteIfShared(String trace, Set<String> shared) {
        if (traces.contains(trace)) {
            shared.add(trace);
        }
    }

    /** @param shared the traces that the new file has in common with one that has lost records */
    private void requireNoCopy(Set<String> shared, long size, String id, String name) throws RefusedException {
        Predicate<String> sharesAny = kind -> shared.stream().anyMatch(trace -> trace.startsWith(kind));
        if (sharesAny.test(RecordTraces.RECORD)
                || (sharesAny.test(RecordTraces.WARCINFO) && sharesAny.test(RecordTraces.ERASED))) {
            throw refusal(name);
        }
        if (size < file.size()) {
            shorter.computeIfAbsent(size, any -> new HashMap<>()).put(id, name);
        }
    }

    private void requireNoShorterAtStart() throws IOException {
        MessageDigest digest = Digest.start(Digest.SHA_256);
        long hashed = 0;
        for (Map.Entry<Long, Map<String, String>> sameSize : shorter.entrySet()) {
            file.slice(hashed, sameSize.getKey()).feed(digest::update);
            hashed = sameSize.getKey();
            String name = sameSize.getValue().get(Digest.soFar(digest).hex());
            if (name != null) {
                throw refusal(name);
            }
        }
    }

    private static RefusedException refusal(String stored) {
        return new RefusedException(
                "it is another copy of %s, from which records have been erased, and would bring them back. Take the erased URLs out of it, and submit what is left."
                        .formatted(stored));
    }
}
