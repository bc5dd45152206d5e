package org.warcline.dedupe.erase;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.provenance.Tool;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Draft;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.announce.Holders;
import org.warcline.events.Topic;
import org.warcline.events.announce.Announcements;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.HolderEvent;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.WarcRecord;

/**
 * All that follows a revision: the indexes are told, derived/ loses what came of the erased records, and the old files
 * go. Each part can be done again.
 */
record Aftermath(Holdings holdings, Holders holders, Order order) {
    static boolean isOwed(Holdings holdings, Released revised) throws IOException {
        return revised.erasure() != null
                && holdings.store()
                        .exists(requireNonNull(Iterables.getLast(revised.superseded()))
                                .path());
    }

    void run(Accepted submission, Released revised) throws IOException {
        Archived copy = revised.copy();
        Archived before = holdings.receipts()
                .archived(submission.id(), copy.generation() - 1)
                .orElseThrow();
        BitSet erased = new BitSet();
        RecordTable.each(holdings, copy, row -> erased.set((int) row.ordinal(), row.erased() != null));
        BitSet lost = new BitSet();
        Announcements announcements = holders.announcements();
        announcements
                .send(holdings, before, Topic.HOLDERS, row -> {
                    lost.set((int) row.ordinal(), erased.get((int) row.ordinal()) && row.erased() == null);
                    return lost.get((int) row.ordinal()) && row.mayHold()
                            ? new HolderEvent(holdings.name(), row.dedupeKey(), Original.of(submission.id(), row), true)
                            : null;
                })
                .await();
        holders.stored(holdings, submission, copy);
        announcements.revised(holdings, submission, copy, revised.superseded());
        if (holdings.receipts().rounds(submission).revise(purgeDerived(submission, copy.generation(), erased))) {
            announcements.released(holdings, submission);
        }
        Step step = step(submission, "revised " + copy.generation());
        Provenance.record(
                holdings,
                step,
                submission,
                Provenance.erasureStep(copy.generation()),
                List.of(event(copy, lost.cardinality())));
        step.include(holdings.store().measure(Receipts.revisedPath(submission.id(), copy.generation())));
        step.logAndRemove(revised.superseded());
    }

    private Step step(Accepted submission, String name) throws IOException {
        return new Step(holdings.store(), holdings.log(), submission.id() + " " + name, order.number());
    }

    private PremisEvent event(Archived copy, int lost) {
        Takedown takedown = order.takedown();
        String what = lost > 0
                ? "Erased %s of its records, so the submitted file can no longer be restored".formatted(lost)
                : "Gave its revisits the payloads of records that were to be erased, or other originals";
        return new PremisEvent(
                lost > 0 ? PremisEvent.Type.DELETION : PremisEvent.Type.DEDUPLICATION,
                PremisEvent.Outcome.SUCCESS,
                "%s. %s ordered the erasure at %s, in log entry %s. Reason: %s"
                        .formatted(what, takedown.by(), order.at(), order.number(), takedown.reason()),
                List.of(),
                null,
                List.of(PremisObject.of(copy.file())),
                List.of(Tool.person(takedown.by())));
    }

    /** Returns the paths of the submission's derived files as they then are. */
    private List<String> purgeDerived(Accepted submission, int generation, BitSet erased) throws IOException {
        Set<String> paths = new TreeSet<>();
        for (String file : holdings.store().list("derived", submission.stem())) {
            DerivedName name = DerivedName.of(file)
                    .filter(one -> one.stem().equals(submission.stem()))
                    .orElse(null);
            if (name != null) {
                boolean concerned = name.generation() < generation
                        && !erased.get((int) name.first(), (int) name.first() + DerivedName.ORDINALS)
                                .isEmpty();
                paths.add(
                        concerned
                                        && purge(
                                                submission,
                                                name.path(),
                                                name.in(generation).path(),
                                                erased)
                                ? name.in(generation).path()
                                : name.path());
            }
        }
        return List.copyOf(paths);
    }

    /** Returns false if the file has nothing to lose. */
    private boolean purge(Accepted submission, String path, String newPath, BitSet erased) throws IOException {
        Step step = step(submission, "purged " + newPath);
        try (MemberFile old = new MemberFile(holdings, path);
                Draft draft = holdings.store().draft();
                GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            boolean loses = false;
            for (WarcRecord record; (record = old.next()) != null; ) {
                DerivedRecord derived = DerivedRecord.of(holdings.name(), submission.id(), record, old)
                        .orElse(null);
                if (derived == null) {
                    out.member(record.with("WARC-Filename", newPath.substring(newPath.indexOf('/') + 1)));
                } else if (erased.get((int) derived.ordinal())) {
                    loses = true;
                } else {
                    out.copy(old.member());
                }
            }
            if (!loses) {
                return false;
            }
            step.publish(draft, newPath);
        }
        holders.announcements().derived(holdings, submission, newPath, (event, record) -> {});
        step.logAndRemove(List.of(holdings.store().measure(path)));
        return true;
    }
}
