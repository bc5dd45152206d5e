package org.warcline.dedupe.erasure.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
 * Finds, from the record tables alone, what an erasure has yet to do. So it can be asked again after any step, or after
 * a kill.
 */
public final class ErasurePlanner {
    private static final int EXAMPLES = 20;

    /**
     * @param dedupeKey null if no other record can hold its payload for it
     * @param slot null for a crawler's revisit
     * @param alone what makes it do without any other record
     */
    private record Dependent(
            RecordPosition position,
            @Nullable String dedupeKey,
            boolean mayInherit,
            @Nullable String slot,
            RecordEdit alone) {}

    private record Revisit(RecordPosition position, Row row) {}

    /** The submissions that have a part in it. A later survey need read no others. */
    public final Set<String> involved = new HashSet<>();

    public final List<String> examples = new ArrayList<>();
    public final Map<String, BitSet> toErase = new LinkedHashMap<>();
    public long captures;

    private final ErasedCaptures erasedCaptures = new ErasedCaptures();
    private final List<Dependent> dependents = new ArrayList<>();
    private final List<Revisit> crawlerRevisits = new ArrayList<>();
    private final Map<String, Original> newOriginals = new HashMap<>();
    private final ErasedSegments segments = new ErasedSegments();

    /** Those that are doomed only by their links. No later survey could find them once the captures have gone. */
    private final Map<String, BitSet> attached = new LinkedHashMap<>();

    /** @param receipts those with an archive copy, in their order of arrival */
    public ErasurePlanner(Holdings holdings, Scope scope, List<Receipt> receipts) throws IOException {
        TrailingCompanions late = new TrailingCompanions(scope);
        for (Receipt receipt : receipts) {
            RecordTable.each(holdings, requireNonNull(receipt.archived()), row -> {
                RecordPosition position = new RecordPosition(receipt.accepted().id(), row.ordinal());
                if (scope.covers(row.facts())) {
                    eraseCovered(position, row);
                } else {
                    late.consider(position, row);
                }
            });
        }
        late.forEachErased(this::eraseCovered);
        involved.addAll(late.laterSubmissions);
        for (Receipt receipt : toErase.isEmpty() ? List.<Receipt>of() : receipts) {
            String id = receipt.accepted().id();
            RecordTable.each(holdings, requireNonNull(receipt.archived()), row -> {
                if (!(toErase.containsKey(id) && toErase.get(id).get((int) row.ordinal()))
                        && noteIfAffected(new RecordPosition(id, row.ordinal()), row)) {
                    involved.add(id);
                }
            });
        }
        for (Revisit revisit : crawlerRevisits) {
            erasedCaptures.neededBy(revisit.row.facts()).ifPresent(lost -> addDependent(revisit, lost));
        }
    }

    private void addDependent(Revisit revisit, ErasedCaptures.ErasedCapture lost) {
        Segment first = lost.facts().segment();
        Content content = first == null ? lost.facts().content() : null;
        List<RecordPosition> source = first == null ? List.of(lost.source()) : segments.of(first);
        if (!source.isEmpty()) {
            dependents.add(new Dependent(
                    revisit.position,
                    content == null ? null : content.dedupeKey(),
                    content != null && content.mayBeOriginal() && !revisit.row.barred(),
                    null,
                    lost.isRevisit() ? new RecordEdit.Inherit(lost.source()) : new RecordEdit.Fill(source)));
        }
    }

    private void eraseCovered(RecordPosition position, Row row) {
        markForErasure(position, row);
        Capture capture = row.facts().capture();
        if (capture != null) {
            erasedCaptures.add(position, row);
            if (captures++ < EXAMPLES) {
                examples.add(capture.timestamp() + " "
                        + Ascii.truncate(requireNonNull(row.facts().url()), 500, "..."));
            }
        }
    }

    private void markForErasure(RecordPosition position, Row row) {
        Optional.ofNullable(row.facts().segment()).ifPresent(segment -> segments.add(position, segment));
        toErase.computeIfAbsent(position.submission(), any -> new BitSet()).set((int) position.ordinal());
        involved.add(position.submission());
    }

    private boolean noteIfAffected(RecordPosition position, Row row) {
        Facts facts = row.facts();
        if (facts.capture() == null) {
            boolean belongs =
                    !facts.type().equals("warcinfo") && facts.links().stream().anyMatch(erasedCaptures.links::contains);
            if (belongs) {
                markForErasure(position, row);
                attached.computeIfAbsent(position.submission(), any -> new BitSet())
                        .set((int) position.ordinal());
            }
            return belongs;
        }
        if (facts.refersTo() != null) {
            boolean matters = erasedCaptures.noteKept(row);
            return (erasedCaptures.mayConcern(facts) && crawlerRevisits.add(new Revisit(position, row))) || matters;
        }
        if (row.revisit() != null
                && erasedCaptures.erasedOriginals.contains(
                        RecordPosition.of(row.revisit().original()))) {
            dependents.add(new Dependent(
                    position,
                    row.dedupeKey(),
                    !row.barred() && requireNonNull(facts.content()).mayBeOriginal(),
                    HexFormat.of().toHexDigits(facts.slot()),
                    new RecordEdit.Fill(List.of(RecordPosition.of(row.revisit().original())))));
            involved.add(position.submission());
        }
        if (row.mayHold() && erasedCaptures.dedupeKeys.contains(row.dedupeKey())) {
            newOriginals.putIfAbsent(row.dedupeKey(), Original.of(position.submission(), row));
            involved.add(position.submission());
        }
        return erasedCaptures.noteKept(row);
    }

    public long dependents() {
        return dependents.size();
    }

    /**
     * The next step, by submission and ordinal: first the new holders, then the revisits, and only then the erasing.
     * None when all is done that can be.
     *
     * @param stuck the submissions that cannot be written again for now
     */
    public Map<String, Map<Long, RecordEdit>> nextEdits(Set<String> stuck) {
        Map<String, Map<Long, RecordEdit>> edits = new LinkedHashMap<>();
        Set<String> inherited = new HashSet<>();
        for (Dependent dependent : dependents) {
            if (stuck.contains(dependent.position.submission())) {
                continue;
            }
            Original newOriginal = newOriginals.get(dependent.dedupeKey);
            // Replay tools would take a revisit with its original's URL and second for that original.
            RecordEdit edit = newOriginal != null
                    ? newOriginal.slot().equals(dependent.slot) ? dependent.alone : new RecordEdit.Redirect(newOriginal)
                    : !dependent.mayInherit || inherited.add(requireNonNull(dependent.dedupeKey))
                            ? dependent.alone
                            : null;
            if (edit != null) {
                edits.computeIfAbsent(dependent.position.submission(), any -> new HashMap<>())
                        .put(dependent.position.ordinal(), edit);
            }
        }
        return edits.isEmpty() ? erasingEdits(stuck) : edits;
    }

    /** Any dependents that are left are in stuck submissions. What they need stays until they are done. */
    private Map<String, Map<Long, RecordEdit>> erasingEdits(Set<String> stuck) {
        Map<String, Map<Long, RecordEdit>> edits = new LinkedHashMap<>();
        // A crawler's revisit may reach its payload by way of any lost capture.
        if (dependents.stream().anyMatch(dependent -> dependent.slot == null)) {
            return edits;
        }
        Set<RecordPosition> needed = dependents.stream()
                .flatMap(dependent -> ((RecordEdit.Fill) dependent.alone).source().stream())
                .collect(Collectors.toSet());
        (attached.isEmpty() ? toErase : attached)
                .forEach((submission, ordinals) -> ordinals.stream()
                        .filter(ordinal -> !stuck.contains(submission)
                                && !needed.contains(new RecordPosition(submission, ordinal)))
                        .forEach(ordinal -> edits.computeIfAbsent(submission, any -> new HashMap<>())
                                .put((long) ordinal, new RecordEdit.Erase())));
        return edits;
    }
}
