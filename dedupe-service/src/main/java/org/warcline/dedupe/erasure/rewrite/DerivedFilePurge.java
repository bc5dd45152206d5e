package org.warcline.dedupe.erasure.rewrite;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Rounds;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.announce.CopyAnnouncer;
import org.warcline.events.event.DerivedRecord;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.WarcRecord;

/**
 * Writes a submission's derived files again, without the conversions and metadata of its erased records. It can safely
 * be repeated.
 *
 * @param generation of the archive copy that lacks them
 * @param erased their ordinals
 */
record DerivedFilePurge(
        Holdings holdings, CopyAnnouncer announcer, Order order, Accepted submission, int generation, BitSet erased) {
    /**
     * Returns whether it has asked for another round of derivation. A damaged file fails it, after the others are done.
     */
    boolean run() throws IOException {
        Rounds rounds = holdings.receipts().rounds(submission);
        Derived last = rounds.read().latest();
        List<DerivedName> finished = last == null
                ? List.of()
                : last.files().stream()
                        .flatMap(file -> DerivedName.of(file.path()).stream())
                        .toList();
        Map<DerivedName, DerivedName> present = purgeAll();
        Set<String> paths = new TreeSet<>();
        // Only what a round has finished is noted. The next round logs and announces any other file.
        for (DerivedName name : finished) {
            DerivedName now = present.get(name.in(0));
            if (now != null) {
                paths.add(now.path());
            } else if (mayHaveErased(name)) {
                // A repair would bring it back, with the erased records in it.
                throw new NoSuchFileException(holdings.store().describe(name.path()));
            }
        }
        if (rounds.revise(List.copyOf(paths))) {
            return true;
        }
        if (rounds.asked() == 0) {
            return false;
        }
        // A converter that is at work on the generation before may yet finish the round that was asked for.
        rounds.ask();
        return true;
    }

    /** The names that the files then have, by their names in generation 0. */
    private Map<DerivedName, DerivedName> purgeAll() throws IOException {
        Map<DerivedName, DerivedName> present = new HashMap<>();
        IOException failure = null;
        for (DerivedName name : DerivedName.stored(holdings.store(), submission)) {
            try {
                present.merge(
                        name.in(0),
                        mayHaveErased(name) && purge(name) ? name.in(generation) : name,
                        BinaryOperator.maxBy(Comparator.comparingInt(DerivedName::generation)));
            } catch (IOException e) {
                failure = requireNonNullElse(failure, e);
            }
        }
        if (failure != null) {
            throw failure;
        }
        return present;
    }

    private boolean mayHaveErased(DerivedName name) {
        return name.generation() < generation
                && !erased.get((int) name.first(), (int) name.first() + DerivedName.ORDINALS)
                        .isEmpty();
    }

    /** Returns false if the file has nothing from an erased record. */
    private boolean purge(DerivedName name) throws IOException {
        String newPath = name.in(generation).path();
        Step step = new Step(holdings.store(), holdings.log(), submission.id() + " purged " + newPath, order.number());
        try (MemberFile old = new MemberFile(holdings, name.path());
                Draft draft = holdings.store().draft();
                GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            boolean hasErased = false;
            for (WarcRecord record; (record = old.next()) != null; ) {
                DerivedRecord derived = DerivedRecord.of(holdings.name(), submission.id(), record, old)
                        .orElse(null);
                if (derived == null) {
                    out.member(record.with("WARC-Filename", newPath.substring(newPath.indexOf('/') + 1)));
                } else if (erased.get((int) derived.ordinal())) {
                    hasErased = true;
                } else {
                    out.copy(old.member());
                }
            }
            if (!hasErased) {
                return false;
            }
            step.publish(draft, newPath);
        }
        announcer.derived(holdings, submission, newPath);
        // A bucket may still have versions under the names that the file had before.
        for (DerivedName earlier : name.in(name.generation() - 1).withEarlier()) {
            new Removals(holdings.store()).remove(earlier.path());
        }
        step.logAndRemove(List.of(holdings.store().measure(name.path())));
        return true;
    }
}
