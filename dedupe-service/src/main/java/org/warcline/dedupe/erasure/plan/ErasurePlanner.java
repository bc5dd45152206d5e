package org.warcline.dedupe.erasure.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Scope;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Segment;

/**
 * Finds what an erasure has yet to do. It reads only the record tables, so it can be run again after any step, or
 * after the process was killed.
 */
public final class ErasurePlanner {
    private static final int EXAMPLES = 20;

    private record Revisit(RecordPosition position, Row row) {}

    private final ErasurePlan plan = new ErasurePlan();
    private final ErasedCaptures erasedCaptures = new ErasedCaptures();
    private final ErasedSegments segments = new ErasedSegments();
    private final List<Revisit> crawlerRevisits = new ArrayList<>();

    /** An erasure takes along all that belongs to a capture, from whichever file. A withdrawal takes only its own records. */
    private final boolean isWithdrawal;

    private ErasurePlanner(boolean isWithdrawal) {
        this.isWithdrawal = isWithdrawal;
    }

    /** Finds the revisits that need a submission which is to be withdrawn. */
    public static ErasurePlan planWithdrawal(Holdings holdings, Receipt withdrawn, List<Receipt> receipts)
            throws IOException {
        ErasurePlanner planner = new ErasurePlanner(true);
        String id = withdrawn.accepted().id();
        RecordTable.each(
                holdings,
                requireNonNull(withdrawn.archived()),
                row -> planner.eraseCovered(new RecordPosition(id, row.ordinal()), row));
        planner.findAffectedRecords(holdings, receipts);
        return planner.plan;
    }

    /** @param receipts those with an archive copy, in their order of arrival */
    public static ErasurePlan plan(Holdings holdings, Scope scope, List<Receipt> receipts) throws IOException {
        ErasurePlanner planner = new ErasurePlanner(false);
        planner.findCoveredRecords(holdings, scope, receipts);
        if (!planner.plan.toErase.isEmpty()) {
            planner.findAffectedRecords(holdings, receipts);
        }
        return planner.plan;
    }

    private void findCoveredRecords(Holdings holdings, Scope scope, List<Receipt> receipts) throws IOException {
        TrailingCompanions companions = new TrailingCompanions(scope);
        for (Receipt receipt : receipts) {
            RecordTable.each(holdings, requireNonNull(receipt.archived()), row -> {
                RecordPosition position = new RecordPosition(receipt.accepted().id(), row.ordinal());
                if (scope.covers(row.facts())) {
                    eraseCovered(position, row);
                } else {
                    companions.consider(position, row);
                }
            });
        }
        companions.forEachErased(this::eraseCovered);
        plan.involved.addAll(companions.laterSubmissions);
    }

    /** Finds the records that must go with the covered ones, and those that stay but depend on them. */
    private void findAffectedRecords(Holdings holdings, List<Receipt> receipts) throws IOException {
        for (Receipt receipt : receipts) {
            String id = receipt.accepted().id();
            RecordTable.each(holdings, requireNonNull(receipt.archived()), row -> {
                if (!(plan.toErase.containsKey(id) && plan.toErase.get(id).get((int) row.ordinal()))
                        && noteIfAffected(new RecordPosition(id, row.ordinal()), row)) {
                    plan.involved.add(id);
                }
            });
        }
        for (Revisit revisit : crawlerRevisits) {
            erasedCaptures.neededBy(revisit.row.facts()).ifPresent(erased -> addDependent(revisit, erased));
        }
    }

    private void addDependent(Revisit revisit, ErasedCaptures.ErasedCapture erased) {
        Segment first = erased.facts().segment();
        Content content = first == null ? erased.facts().content() : null;
        List<RecordPosition> source = first == null ? List.of(erased.source()) : segments.of(first);
        if (!source.isEmpty()) {
            plan.dependents.add(new DependentRevisit(
                    revisit.position,
                    content == null ? null : content.dedupeKey(),
                    content != null && content.mayBeOriginal() && !revisit.row.barred(),
                    null,
                    erased.isRevisit() ? new RecordEdit.Inherit(erased.source()) : new RecordEdit.Fill(source)));
        }
    }

    private void eraseCovered(RecordPosition position, Row row) {
        markForErasure(position, row);
        Capture capture = row.facts().capture();
        if (capture != null) {
            erasedCaptures.add(position, row);
            if (plan.captures++ < EXAMPLES) {
                plan.examples.add(capture.timestamp() + " "
                        + Ascii.truncate(requireNonNull(row.facts().url()), 500, "..."));
            }
        }
    }

    private void markForErasure(RecordPosition position, Row row) {
        Optional.ofNullable(row.facts().segment()).ifPresent(segment -> segments.add(position, segment));
        plan.toErase.computeIfAbsent(position.submission(), any -> new BitSet()).set((int) position.ordinal());
        plan.involved.add(position.submission());
    }

    private boolean noteIfAffected(RecordPosition position, Row row) {
        Facts facts = row.facts();
        if (facts.capture() == null) {
            return isWithdrawal ? noteIfContinuation(position, facts) : eraseIfLinked(position, row);
        }
        if (isWithdrawal && erasedCaptures.noteTwin(row)) {
            plan.involved.add(position.submission());
        }
        if (facts.refersTo() != null) {
            boolean matters = erasedCaptures.noteKept(row);
            if (erasedCaptures.mayConcern(facts)) {
                crawlerRevisits.add(new Revisit(position, row));
                return true;
            }
            return matters;
        }
        if (row.revisit() != null
                && erasedCaptures.erasedOriginals.contains(
                        RecordPosition.of(row.revisit().original()))) {
            plan.dependents.add(new DependentRevisit(
                    position,
                    row.dedupeKey(),
                    !row.barred() && requireNonNull(facts.content()).mayBeOriginal(),
                    HexFormat.of().toHexDigits(facts.slot()),
                    new RecordEdit.Fill(List.of(RecordPosition.of(row.revisit().original())))));
            plan.involved.add(position.submission());
        }
        if (row.mayHold() && erasedCaptures.dedupeKeys.contains(row.dedupeKey())) {
            plan.newOriginals.putIfAbsent(row.dedupeKey(), Original.of(position.submission(), row));
            plan.involved.add(position.submission());
        }
        return erasedCaptures.noteKept(row);
    }

    /** A revisit of a segmented record needs the segments in other files too. */
    private boolean noteIfContinuation(RecordPosition position, Facts facts) {
        Segment segment = facts.segment();
        if (segment == null || !erasedCaptures.links.contains(segment.origin())) {
            return false;
        }
        segments.add(position, segment);
        return true;
    }

    /** A record that is no capture, such as a request, goes with the capture that it is linked to. */
    private boolean eraseIfLinked(RecordPosition position, Row row) {
        Facts facts = row.facts();
        boolean belongs =
                !facts.type().equals("warcinfo") && facts.links().stream().anyMatch(erasedCaptures.links::contains);
        if (belongs) {
            markForErasure(position, row);
            plan.linkedRecords
                    .computeIfAbsent(position.submission(), any -> new BitSet())
                    .set((int) position.ordinal());
        }
        return belongs;
    }
}
