package org.warcline.dedupe.erasure.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.warcline.archive.table.Original;

/** What an erasure has yet to do, as the {@link ErasurePlanner} found it, and the order in which that is safe. */
public final class ErasurePlan {
    final Set<String> involved = new HashSet<>();
    final List<String> examples = new ArrayList<>();
    final List<DependentRevisit> dependents = new ArrayList<>();

    /** The ordinals of the records to erase, by submission. */
    final Map<String, BitSet> toErase = new LinkedHashMap<>();

    /** The records that are erased only for their link to a capture. They go first, while that link can be followed. */
    final Map<String, BitSet> linkedRecords = new LinkedHashMap<>();

    /** By dedupe key, the full records that stay and can take the place of an erased original. */
    final Map<String, Original> newOriginals = new HashMap<>();

    long captures;

    ErasurePlan() {}

    /** The submissions that the erasure affects. Its later plans need to read no others. */
    public Set<String> involvedSubmissions() {
        return Set.copyOf(involved);
    }

    /** The timestamps and URLs of the first few captures to erase. */
    public List<String> examples() {
        return List.copyOf(examples);
    }

    public boolean erasesFrom(String submission) {
        return toErase.containsKey(submission);
    }

    public long captureCount() {
        return captures;
    }

    public long recordCount() {
        return toErase.values().stream().mapToLong(BitSet::cardinality).sum();
    }

    /** How many revisits stay and must be changed first. */
    public long dependentCount() {
        return dependents.size();
    }

    /**
     * The edits of the next step, by submission and ordinal. First one revisit of each payload becomes its new original,
     * then the other revisits are pointed at that, and only then are records erased. Empty if nothing more can be done.
     *
     * @param stuck the submissions that cannot be written again for now
     */
    public Map<String, Map<Long, RecordEdit>> nextEdits(Set<String> stuck) {
        Map<String, Map<Long, RecordEdit>> edits = editsOfDependents(stuck);
        return edits.isEmpty() ? erasingEdits(stuck) : edits;
    }

    /** Only the first two kinds of edit, which are all that a withdrawal makes. */
    public Map<String, Map<Long, RecordEdit>> editsOfDependents(Set<String> stuck) {
        Map<String, Map<Long, RecordEdit>> edits = new LinkedHashMap<>();
        Set<String> givenAnOriginal = new HashSet<>();
        for (DependentRevisit dependent : dependents) {
            if (stuck.contains(dependent.position().submission())) {
                continue;
            }
            Original newOriginal = newOriginals.get(dependent.dedupeKey());
            RecordEdit edit;
            if (newOriginal != null) {
                // Replay tools would take a revisit with its original's URL and second for that original.
                edit = newOriginal.slot().equals(dependent.slot())
                        ? dependent.standAlone()
                        : new RecordEdit.Redirect(newOriginal);
            } else if (!dependent.mayBecomeOriginal() || givenAnOriginal.add(requireNonNull(dependent.dedupeKey()))) {
                edit = dependent.standAlone();
            } else {
                // Another revisit becomes its original in this step, so it is pointed at that in the next.
                continue;
            }
            edits.computeIfAbsent(dependent.position().submission(), any -> new HashMap<>())
                    .put(dependent.position().ordinal(), edit);
        }
        return edits;
    }

    /** Any dependents that are left are in stuck submissions. What they need stays until they are done. */
    private Map<String, Map<Long, RecordEdit>> erasingEdits(Set<String> stuck) {
        Map<String, Map<Long, RecordEdit>> edits = new LinkedHashMap<>();
        // A crawler's revisit may reach its payload by way of any erased capture.
        if (dependents.stream().anyMatch(dependent -> dependent.slot() == null)) {
            return edits;
        }
        Set<RecordPosition> needed = dependents.stream()
                .flatMap(dependent -> ((RecordEdit.Fill) dependent.standAlone()).source().stream())
                .collect(Collectors.toSet());
        (linkedRecords.isEmpty() ? toErase : linkedRecords)
                .forEach((submission, ordinals) -> ordinals.stream()
                        .filter(ordinal -> !stuck.contains(submission)
                                && !needed.contains(new RecordPosition(submission, ordinal)))
                        .forEach(ordinal -> edits.computeIfAbsent(submission, any -> new HashMap<>())
                                .put((long) ordinal, new RecordEdit.Erase())));
        return edits;
    }
}
